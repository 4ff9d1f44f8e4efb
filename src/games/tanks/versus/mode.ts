import type { TankMode } from "../play/mode.ts";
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
  describeBest: labelOfWins,
  leastSeats: 2,
  takesStages: true,
};
