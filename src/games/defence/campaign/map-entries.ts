// What the maps page offers of each built-in map.
import type { GameHost } from "../../../engine/game/host.ts";
import type { SavedRun } from "../../../engine/saves/saved-runs.ts";
import { MAPS } from "../maps/campaign.ts";
import { isEndless } from "../saved-run.ts";
import { type DefenceOptions, defenceSetup } from "../setup.ts";
import type { DefenceMap } from "../sim/map.ts";
import type { Difficulty } from "../sim/state.ts";
import { bestOf, hasWon } from "./records.ts";
import { variantOf } from "./variant.ts";

export const MODES = ["campaign", "challenge", "endless"] as const;
export type Mode = (typeof MODES)[number];

export interface MapEntry {
  readonly number: number;
  readonly map: DefenceMap;
  readonly options: Omit<DefenceOptions, "seed">;
  readonly isOpen: boolean;
  /** In this mode and on this difficulty: stars, or in Endless waves. */
  readonly best: number;
  /** The latest run of just this kind that is under way. */
  readonly saved: SavedRun | undefined;
}

/** A win on any difficulty opens the next map, and the map's own challenge and Endless. */
export function mapEntries(
  { records, savedRuns }: Pick<GameHost, "records" | "savedRuns">,
  difficulty: Difficulty,
  mode: Mode,
): MapEntry[] {
  const choices = { difficulty, challenge: mode === "challenge", endless: mode === "endless" };
  const variant = variantOf(choices).join();
  const underWay = savedRuns
    .list()
    .flatMap(({ game, saved }) => (game === "defence" && !saved.abandoned ? saved : []))
    .filter(
      (saved) => (saved.place.variant ?? []).join() === variant && isEndless(saved) === choices.endless,
    );
  return MAPS.map((map, index) => {
    const number = index + 1;
    const options = { ...choices, stage: number };
    const isReached = mode === "campaign" && (number === 1 || hasWon(records, number - 1));
    return {
      number,
      map,
      options,
      isOpen: isReached || hasWon(records, number),
      best: bestOf(records, choices.endless ? "bestWaves" : "stars", defenceSetup({ ...options, seed: 0 })),
      saved: underWay.find(({ place }) => place.number === number),
    };
  });
}
