import { defineWords } from "../../../engine/words/language.ts";
import { nameIn, names, type Title } from "./en/stage-titles.ts";

const words = defineWords(names, async () => (await import("./zh/stage-titles.ts")).names);

/** A generated stage's name, in the language in use. */
export function labelOfTitle(title: Title): string {
  return nameIn(words, title);
}
