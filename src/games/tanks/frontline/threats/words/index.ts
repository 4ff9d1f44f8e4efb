import { defineWords } from "../../../../../engine/words/language.ts";
import { threats } from "./en.ts";

/** The threats' names, and how to beat each. They load on demand. */
export const words = defineWords(threats, async () => (await import("./zh.ts")).threats);
