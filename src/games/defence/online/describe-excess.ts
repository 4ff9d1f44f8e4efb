import type { DefenceMap } from "../sim/map.ts";
import { excessOf } from "./settings.ts";
import { words } from "./words/index.ts";

/** Why a map is past a room's limits, if it is. */
export function describeExcess(map: DefenceMap): string | undefined {
  const excess = excessOf(map);
  return excess && words.excesses[excess.of](excess.found, excess.most);
}
