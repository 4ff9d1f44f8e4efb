import { defineWords } from "../../../../engine/words/language.ts";
import { editor } from "./en.ts";

/** The map editor's words. They load with it. */
export const words = defineWords(editor, async () => (await import("./zh.ts")).editor);
