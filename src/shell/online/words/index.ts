import { defineWords } from "../../../engine/words/language.ts";
import { online } from "./en.ts";

/** The words of a room's menus and messages. They load on demand. */
export const words = defineWords(online, async () => (await import("./zh.ts")).online);
