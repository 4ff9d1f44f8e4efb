import { defineWords } from "../../../../engine/words/language.ts";
import { lobby } from "./en.ts";

/** The lobby's words. They load on demand. */
export const words = defineWords(lobby, async () => (await import("./zh.ts")).lobby);
