import { defineWords } from "../../../engine/words/language.ts";
import { versus } from "./en/versus.ts";

/** The words of versus that the menu does not need. They load on demand. */
export const words = defineWords(versus, async () => (await import("./zh/versus.ts")).versus);
