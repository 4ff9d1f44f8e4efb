import { defineWords } from "../../../engine/words/language.ts";
import { oneMatch } from "./en/one-match.ts";

/** For the screens of survival and the daily stage. They load on demand. */
export const words = defineWords(oneMatch, async () => (await import("./zh/one-match.ts")).oneMatch);
