import { defineWords } from "../../../../engine/words/language.ts";
import { online } from "./en.ts";

/** The tank battle's words in a room. They load on demand. */
export const words = defineWords(online, async () => (await import("./zh.ts")).online);
