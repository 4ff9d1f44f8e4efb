import { defineWords } from "../../../engine/words/language.ts";
import { library } from "./en/library.ts";

/** The words of the lists of stages, which the menu does not need. They load on demand. */
export const libraryWords = defineWords(library, async () => (await import("./zh/library.ts")).library);
