import { defineWords } from "../../../engine/words/language.ts";
import { join } from "./en/join.ts";

/** The join screen's words. They load on demand. */
export const words = defineWords(join, async () => (await import("./zh/join.ts")).join);
