import type { TankMode } from "../play/mode.ts";
import { ROUNDS_TO_WIN } from "../sim/versus/round.ts";
import { t } from "../words/index.ts";
import { labelOfArena, labelOfWins } from "./labels.ts";

export const VERSUS_MODE: TankMode = {
  name: "versus",
  load: () => import("./versus-run.tsx"),
  plays: ({ mode }) => mode === "versus",
  describePlaces: (first, last) =>
    t.modes.versus[0] + t.common.comma + [...new Set([first, last].map(labelOfArena))].join(" – "),
  describeStanding: ({ gold, blue }) =>
    gold === undefined || blue === undefined ? undefined : t.versus.rounds(gold, blue),
  // A round's outcome is "won" whoever won it.
  describeOutcome(outcome, { gold, blue }) {
    if (gold === undefined || blue === undefined || outcome === "playing") return undefined;
    if (Math.max(gold, blue) < ROUNDS_TO_WIN) return t.versus.roundOver;
    return gold > blue ? t.versus.goldWon : t.versus.blueWon;
  },
  describeBest: labelOfWins,
  leastSeats: 2,
  takesStages: true,
};
