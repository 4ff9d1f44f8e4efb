import type { Stage } from "./stage.ts";
import { parseStage } from "./stage-text.ts";

const files = import.meta.glob<string>("../../../../levels/tanks/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The built-in stages. */
export const CAMPAIGN: readonly Stage[] = stagesOf(files);

/** In the order of their file names. */
export function stagesOf(texts: Readonly<Record<string, string>>): Stage[] {
  return Object.entries(texts)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, text]) => parseStage(text));
}
