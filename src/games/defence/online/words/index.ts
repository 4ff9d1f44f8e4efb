import { defineWords } from "../../../../engine/words/language.ts";
import { room } from "./en.ts";

/** The words that the tower defence needs only in a room. */
export const words = defineWords(room, async () => (await import("./zh.ts")).room);
