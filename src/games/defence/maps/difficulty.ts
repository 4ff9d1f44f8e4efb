// A difficulty is a change to the map, so a setup and a replay hold all of it.
import type { DefenceMap, Group } from "../sim/map.ts";
import { RULES, type SpecialEnemyKind } from "../sim/rules.ts";
import { traitsOf } from "../sim/special-enemies/table.ts";
import type { Difficulty } from "../sim/state.ts";
import { LIMITS } from "./schema.ts";

/** On Hard these join the waves in turn: every second wave, from `FIRST_ESCORTED` on. */
const ESCORTS: readonly SpecialEnemyKind[] = ["carrier", "warden", "ghost", "gunship", "jammer", "mimic"];
const FIRST_ESCORTED = 4;

const percentOf = (value: number, percent: number, most: number): number =>
  Math.min(most, Math.floor((value * percent) / 100));

/** `hardGrowth` is the map's growth on Hard, where that was found by search. */
export function mapAt(map: DefenceMap, difficulty: Difficulty, hardGrowth?: number): DefenceMap {
  switch (difficulty) {
    case "normal":
      return map;
    case "easy":
      return {
        ...map,
        money: percentOf(map.money, 150, LIMITS.money),
        growth: percentOf(map.growth, 40, LIMITS.growth),
      };
    case "hard":
      return {
        ...map,
        growth: hardGrowth ?? percentOf(map.growth + 5, 140, LIMITS.growth),
        waves: map.waves.map((groups, index) => [...groups, ...escortOf(groups, index + 1)]),
      };
  }
}

function escortOf(groups: readonly Group[], wave: number): Group[] {
  const kind = wave < FIRST_ESCORTED ? undefined : ESCORTS[((wave - FIRST_ESCORTED) / 2) % ESCORTS.length];
  if (!kind) return [];
  const { flies } = traitsOf(RULES, kind);
  // A route that only fliers use has no road.
  const escorted = groups.find((group) => flies || !traitsOf(RULES, group.kind).flies);
  const count = 2 + Math.floor(wave / 6);
  const enemies = groups.reduce((sum, group) => sum + group.count, count);
  if (!escorted || groups.length >= LIMITS.groups || enemies > LIMITS.enemiesInWave) return [];
  return [{ kind, count, at: Math.min(escorted.at + 2, LIMITS.seconds), gap: 2.5, route: escorted.route }];
}
