import { createRandom } from "../../../engine/core/random.ts";
import { addEnemy, spawnEnemy, spawnPlayers } from "./arrivals.ts";
import { BASE, Cell, ENEMY_ENTRIES, indicesOf, PLAYER_ENTRIES, stopsTanks, WHOLE_BRICK } from "./field.ts";
import type { ArcadeKind, EnemyRun } from "./kinds.ts";
import { laterRules } from "./later-rules.ts";
import { layEntries, rulesForSeats, stretched } from "./more-seats.ts";
import { rulesUnder } from "./plan.ts";
import { giveBoat } from "./rewards/boat.ts";
import { tankOf, type TankSetup, type TankState } from "./state.ts";

export const DEFAULT_MIX: readonly EnemyRun[] = [
  { count: 10, kind: "basic" },
  { count: 4, kind: "fast" },
  { count: 4, kind: "power" },
  { count: 2, kind: "armour" },
];

const ENTRY_CELLS = [...ENEMY_ENTRIES, ...PLAYER_ENTRIES].flatMap(indicesOf);

export function create({
  rules: table,
  mode,
  seed,
  cells,
  stageNumber,
  stageName,
  world,
  pace = 1,
  enemies,
  plan,
  day,
  standing,
  players,
  withBot,
  bots,
}: TankSetup): TankState {
  const isVersus = mode === "versus";
  // Versus has only two seats at each end.
  const hasMoreSeats = players.length > PLAYER_ENTRIES.length && !isVersus;
  const scaled = hasMoreSeats ? rulesForSeats(table, players.length) : table;
  const rules = isVersus ? laterRules.get().versusRules(table) : plan ? rulesUnder(plan, scaled) : scaled;
  const state: TankState = {
    tick: 0,
    outcome: "playing",
    rules,
    ...(plan && { plan }),
    ...(day && { day }),
    stageNumber,
    ...(stageName !== undefined && { stageName }),
    ...(world && { world }),
    ...(withBot && { withBot }),
    ...(bots && { bots }),
    random: createRandom(seed),
    pace,
    cells: isVersus ? laterRules.get().arenaOf(cells) : prepareField(cells),
    pieces: cells.map(() => WHOLE_BRICK),
    players: players.map(({ score, lives = rules.lives, stars = 0, extraLifeWon = false }) => ({
      lives,
      score,
      stars: Math.max(stars, rules.leastStars ?? 0),
      extraLifeWon,
      bonus: 0,
      slide: 0,
      outTick: null,
      kills: { light: 0, medium: 0, heavy: 0, basic: 0, fast: 0, power: 0, armour: 0 },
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
    roster: plan?.roster ?? (rules.enemiesInOrder ? rosterOf(enemies ?? DEFAULT_MIX) : []),
    nextEntry: 1,
    wrecks: [],
    powerUp: null,
    freezeTicks: 0,
    shovelTicks: 0,
    wallToBuild: [],
    ending: null,
  };
  if (isVersus) {
    laterRules.get().startRound(state, standing);
    return state;
  }
  if (hasMoreSeats) {
    state.entries = layEntries(state.cells, players.length);
    if (rules.enemiesInOrder) state.roster = stretched(state.roster, rules.enemies);
  }
  if (plan) laterRules.get().readyBoss(state);
  if (mode === "survival") laterRules.get().startWave(state, 1);
  spawnPlayers(state, []);
  state.players.forEach((player, seat) => {
    const tank = players[seat]?.boat && tankOf(state, player);
    if (tank) giveBoat(tank);
  });
  if (rules.enemiesInOrder) spawnEnemy(state, []);
  else for (const entry of ENEMY_ENTRIES.slice(0, state.enemiesToCome)) addEnemy(state, entry, []);
  return state;
}

export function rosterOf(runs: readonly EnemyRun[]): ArcadeKind[] {
  return runs.flatMap(({ count, kind }) => Array<ArcadeKind>(count).fill(kind));
}

/** Clears whatever would block an entry, and sets the base in its place. */
export function prepareField(terrain: readonly Cell[]): Cell[] {
  const cells = terrain.slice();
  for (const index of ENTRY_CELLS) if (stopsTanks(cells[index] ?? Cell.empty)) cells[index] = Cell.empty;
  for (const index of indicesOf(BASE)) cells[index] = Cell.base;
  return cells;
}
