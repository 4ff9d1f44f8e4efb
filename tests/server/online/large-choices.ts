import { LIMITS } from "../../../src/games/defence/maps/schema.ts";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { ROOM_LIMITS } from "../../../src/games/defence/online/settings.ts";
import { ENEMY_KINDS } from "../../../src/games/defence/sim/rules.ts";
import { tankRoomRules } from "../../../src/games/tanks/online/room-rules.ts";
import { MOST_PACK_STAGES } from "../../../src/games/tanks/online/settings.ts";
import { CAMPAIGN } from "../../../src/games/tanks/stages/campaign.ts";
import { formatStage } from "../../../src/games/tanks/stages/stage-text.ts";

const STAGES = CAMPAIGN.map(formatStage);

export function packChoice(stage = 1, count = MOST_PACK_STAGES) {
  const stages = Array.from({ length: count }, (_, at) => STAGES[at % STAGES.length]);
  return {
    game: "tanks",
    settings: { ...tankRoomRules.defaultSettings, stage, pack: { name: "Mine", stages } },
  };
}

const kind = ENEMY_KINDS.toSorted((one, other) => other.length - one.length)[0];
const group = { kind, count: 50, at: 1000 / 3, gap: 0.1 + 0.2, route: 1 };
const waves = Array(LIMITS.waves).fill(Array(ROOM_LIMITS.groups / LIMITS.waves).fill(group));
export const LARGEST_MAP_CHOICE = {
  game: "defence",
  settings: { stage: { ...MAPS[0], waves }, endless: false },
};
