import { defineWords } from "../../../../../engine/words/language.ts";
import { bossHelp } from "./en.ts";

/** How to beat each boss. It loads on demand. */
export const words = defineWords(bossHelp, async () => (await import("./zh.ts")).bossHelp);
