import { editing } from "./en/editing.ts";
import { defineWords } from "./language.ts";

/** The words of both editors. They load with either. */
export const editingWords = defineWords(editing, async () => (await import("./zh/editing.ts")).editing);
