// How Continue keeps, names and offers a tank run.
import type { LevelLibrary } from "../../../engine/editing/level-library.ts";
import type { SavedRunRules } from "../../../engine/game/game.ts";
import { labelOfParty } from "../labels.ts";
import { t } from "../words/index.ts";
import { RUN_DETAILS, type SavedOptions } from "./run-options.ts";

/** Starts the id of a pack that is somebody else's. */
export const BORROWED_PACK = "room ";

export function savedTankRuns(library: LevelLibrary): SavedRunRules {
  return {
    details: RUN_DETAILS,
    formerSlots: ["pack"],
    describe(saved) {
      const { party, rules, pack } = saved as SavedOptions;
      const packName = pack && library.pack(pack.id)?.name;
      return [
        ...(packName ? [packName] : []),
        ...(rules ? [t.menu.ruleSets[rules][0]] : []),
        ...(party ? [labelOfParty(party, saved.place.kind === "versus")] : []),
      ];
    },
    isOffered(saved) {
      const { pack } = saved as SavedOptions;
      // A stage alone may have come from a link, and a pack from a room's host.
      return (
        !pack ||
        pack.stages.length === 1 ||
        pack.id.startsWith(BORROWED_PACK) ||
        library.pack(pack.id) !== undefined
      );
    },
  };
}
