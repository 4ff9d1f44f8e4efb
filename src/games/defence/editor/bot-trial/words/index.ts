import { defineWords } from "../../../../../engine/words/language.ts";
import { bot } from "./en.ts";

export const botWords = defineWords(bot, async () => (await import("./zh.ts")).bot);
