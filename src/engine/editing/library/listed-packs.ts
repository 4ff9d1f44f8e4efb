import { type LevelLibrary, LOOSE, type Pack } from "../level-library.ts";

/** The packs that the player made, in their order. */
export function listedPacks({ packs }: LevelLibrary): Pack[] {
  return packs.filter(({ id }) => id !== LOOSE);
}
