import * as english from "./en/index.ts";

/** English sets the shape, so a string that another language lacks is a type error. */
export type Words = typeof english;

/** The words of the language in use. Read them when they are needed, not when a module loads. */
export let t: Words = english;

export function useWords(words: Words = english): void {
  t = words;
}

/** A built-in stage's or map's name in the language in use. Any other name stays as it is. */
export function localName(name: string): string {
  return t.names.get(name) ?? name;
}
