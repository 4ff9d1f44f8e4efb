import { labelOfPlaces } from "../labels.ts";
import type { TankMode } from "../play/mode.ts";
import { hasBots } from "../play/party.ts";
import { CAMPAIGN_LIST } from "../play/stage-list.ts";
import { t } from "../words/index.ts";
import { bestWaveOf } from "./best-wave.ts";

export const SURVIVAL_MODE: TankMode = {
  name: "survival",
  load: () => import("./survival-run.tsx"),
  plays: ({ mode }) => mode === "survival",
  describePlaces: (first, last) => t.modes.survival[0] + t.common.comma + labelOfPlaces(first, last),
  describeStanding: ({ wave }) => (wave ? t.survival.wave(wave) : undefined),
  describeBest(records, { stage = 1, list = CAMPAIGN_LIST, difficulty, party }) {
    const cells = list.stages[stage - 1]?.cells;
    const best = cells && bestWaveOf(records, { cells, difficulty, party });
    return best ? t.survival.best(best, hasBots(party)) : undefined;
  },
  fixed: { rules: "frontline" },
  takesStages: true,
};
