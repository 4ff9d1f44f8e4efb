import { defineWords } from "../../../../engine/words/language.ts";
import { library } from "./en.ts";

export const words = defineWords(library, async () => (await import("./zh.ts")).library);
