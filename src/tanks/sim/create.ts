import { createRandom } from "../../core/random.ts";
import { addEnemy, admitPlayers } from "./arrivals.ts";
import { BASE, Cell, ENEMY_ENTRIES, indicesOf, PLAYER_ENTRIES, stopsTanks } from "./field.ts";
import type { TankSetup, TankState } from "./state.ts";

export function create({ rules, seed, cells, stageNumber, players }: TankSetup): TankState {
  const state: TankState = {
    tick: 0,
    outcome: "playing",
    rules,
    stageNumber,
    random: createRandom(seed),
    cells: prepareField(cells),
    players: players.map(({ score }) => ({
      lives: rules.lives,
      score,
      kills: { light: 0, medium: 0, heavy: 0 },
      tankId: 0,
      returnTicks: 0,
      fireHeld: false,
      repeatTicks: 0,
    })),
    tanks: [],
    bullets: [],
    nextId: 1,
    enemiesLeft: rules.enemies,
    enemiesToCome: rules.enemies,
    arrivalGapTicks: 0,
    ending: null,
  };
  admitPlayers(state, []);
  for (const entry of ENEMY_ENTRIES.slice(0, rules.enemies)) addEnemy(state, entry, []);
  return state;
}

/** Clears whatever would block an entry, and sets the base in its place. */
function prepareField(terrain: readonly Cell[]): Cell[] {
  const entries = new Set([...ENEMY_ENTRIES, ...PLAYER_ENTRIES].flatMap(indicesOf));
  const base = indicesOf(BASE);
  return terrain.map((cell, index) => {
    if (base.includes(index)) return Cell.base;
    return entries.has(index) && stopsTanks(cell) ? Cell.empty : cell;
  });
}
