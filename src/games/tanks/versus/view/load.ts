import { translateWords } from "../../../../engine/words/language.ts";
import type { RoundPicture } from "./round-picture.ts";

/** Set once it has loaded. */
export let LoadedRoundPicture: typeof RoundPicture | undefined;

export async function loadRoundPicture(): Promise<void> {
  if (LoadedRoundPicture) return;
  const module = await import("./round-picture.ts");
  await translateWords();
  LoadedRoundPicture = module.RoundPicture;
}
