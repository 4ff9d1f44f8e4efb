import { defineWords } from "../../engine/words/language.ts";
import { settingsPage } from "./en/settings-page.ts";

/** The words of the data file and of changing the controls, which load with those. */
export const words = defineWords(
  settingsPage,
  async () => (await import("./zh/settings-page.ts")).settingsPage,
);
