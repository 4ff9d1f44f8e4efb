import { defineWords } from "../../../engine/words/language.ts";
import { help } from "./en/help.ts";

/** Help's words, with the name of each tank and terrain. They load on demand. */
export const helpWords = defineWords(help, async () => (await import("./zh/help.ts")).help);
