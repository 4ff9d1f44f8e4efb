import { defineWords } from "../../../../engine/words/language.ts";
import { signals } from "./en.ts";

/** The words of calls and of the roster. They load on demand. */
export const words = defineWords(signals, async () => (await import("./zh.ts")).signals);
