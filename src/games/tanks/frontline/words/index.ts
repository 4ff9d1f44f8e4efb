import { defineWords } from "../../../../engine/words/language.ts";
import { frontline } from "./en.ts";

/** The words of upgrades and medals. They load on demand. */
export const words = defineWords(frontline, async () => (await import("./zh.ts")).frontline);
