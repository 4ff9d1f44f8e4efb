// Importing this adds the sounds that the menu and a Standard or Arcade stage do not need to the library.
import { addScores, loadedSoundNames, TUNE_NAMES } from "./library.ts";

addScores(
  import.meta.glob("../../../assets/sounds/{calls,defence,tanks/*}/*.json", {
    import: "default",
    eager: true,
  }),
);

/** Every score in `assets/sounds`, by its file name. Its folder does not count. */
export const SOUND_NAMES: readonly string[] = loadedSoundNames();

/** What a player's sound pack can replace. */
export const PACK_NAMES: readonly string[] = [...SOUND_NAMES, ...TUNE_NAMES].sort();
