import { defineWords } from "../../../../../engine/words/language.ts";
import { waves } from "./en.ts";

export const waveWords = defineWords(waves, async () => (await import("./zh.ts")).waves);
