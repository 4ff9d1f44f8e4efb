import { pick } from "../../../engine/core/random.ts";
import { isFree } from "./movement/driving.ts";
import { aboutTank, type TankEvent } from "./events.ts";
import { CELL, Cell, ENEMY_ENTRIES, GRID, indicesOf, type Place } from "./field.ts";
import { regionAround } from "./more-seats.ts";
import { entryIn } from "./seats.ts";
import { enemyKindsOf, HITS, type Tank, type TankKind, tankOf, type TankState } from "./state.ts";
import type { Team } from "./versus/teams.ts";

/** Counts down the wait of each player whose tank is gone, and brings them back when it is over. */
export function spawnPlayers(state: TankState, events: TankEvent[]): void {
  for (let seat = 0; seat < state.players.length; seat++) {
    const player = state.players[seat];
    if (!player || player.lives === 0 || tankOf(state, player)) continue;
    if (player.returnTicks > 0) {
      player.returnTicks--;
      continue;
    }
    const place = nearestFreePlace(state, entryIn(state, seat));
    if (place) player.tankId = addTank(state, "player", place, events).id;
  }
}

/** Lets in the next enemy when there is room for it and the gap since the last has passed. */
export function spawnEnemy(state: TankState, events: TankEvent[]): void {
  const onField = state.enemiesLeft - state.enemiesToCome + state.wrecks.length;
  if (state.enemiesToCome === 0 || state.arrivalGapTicks > 0 || onField >= enemySlotsOf(state)) return;
  const entries = ENEMY_ENTRIES.filter(({ column, row }) => isFree(state, column * CELL, row * CELL));
  const [first] = entries;
  if (!first) return;
  const entry = state.rules.enemiesInOrder
    ? (entries.find((each) => ENEMY_ENTRIES.indexOf(each) >= state.nextEntry) ?? first)
    : pick(state.random, entries);
  addEnemy(state, entry, events);
}

export function addEnemy(state: TankState, entry: Place, events: TankEvent[]): void {
  const { rules } = state;
  const number = rules.enemies - --state.enemiesToCome;
  const slot = highestFreeSlot(state);
  const kind = state.roster[number - 1] ?? pick(state.random, enemyKindsOf(rules));
  const enemy = addTank(state, kind, entry, events);
  enemy.berth = slot;
  enemy.flashing = rules.carriers.includes(number);
  if (enemy.flashing) state.powerUp = null;
  state.nextEntry = ENEMY_ENTRIES.indexOf(entry) + 1;
  state.arrivalGapTicks = Math.floor((unscaledGap(state) * rules.gapPercent) / 100);
}

/** The ticks from one arrival to the next, whatever the difficulty. */
export function unscaledGap({ rules, pace, players }: TankState): number {
  const cut = pace * rules.paceGapTicks + (players.length > 1 ? rules.pairGapTicks : 0);
  return Math.max(rules.arrivalGapTicks - cut, 1);
}

function enemySlotsOf({ rules, players }: TankState): number {
  return rules.enemiesAtOnce + (players.length > 1 ? rules.pairExtraEnemies : 0);
}

function highestFreeSlot(state: TankState): number {
  const holders = [...state.tanks.filter(({ side }) => side === "enemy"), ...state.wrecks];
  let slot = enemySlotsOf(state) - 1;
  while (holders.some((holder) => holder.berth === slot)) slot--;
  return slot;
}

export function addTank(
  state: TankState,
  kind: TankKind,
  place: Place,
  events: TankEvent[],
  team?: Team,
): Tank {
  const { rules } = state;
  const isPlayer = kind === "player";
  const tank: Tank = {
    id: state.nextId++,
    side: isPlayer ? "player" : "enemy",
    kind,
    x: place.column * CELL,
    y: place.row * CELL,
    dir: isPlayer ? "up" : "down",
    hp: HITS[kind],
    moving: false,
    arrivalTicks: isPlayer ? rules.playerArrivalTicks : rules.arrivalTicks,
    shieldTicks: isPlayer ? rules.shieldTicks : 0,
    decisionTicks: rules.enemiesHunt ? 1 : rules.decisionTicks,
    travelled: 0,
    flashing: false,
    stunTicks: 0,
    burstsUntil: [],
    berth: 0,
    intent: "drive",
    stride: 0,
  };
  if (team !== undefined) Object.assign(tank, { team, dir: team === 0 ? "up" : "down" });
  if (rules.arrivalClears) for (const index of indicesOf(place)) state.cells[index] = Cell.empty;
  state.tanks.push(tank);
  events.push({ type: "tankArriving", ...aboutTank(state.tick, tank) });
  return tank;
}

/** Ties go to the lower row, then the left, so that a player stays far from the enemies' entries. */
function nearestFreePlace(state: TankState, entry: Place): Place | undefined {
  if (isFree(state, entry.column * CELL, entry.row * CELL)) return entry;
  // A crowded entry must not send a player behind steel or water.
  const region = state.entries && regionAround(state.cells, entry);
  let nearest: Place | undefined;
  let least = Infinity;
  for (let row = GRID - 2; row >= 0; row--) {
    for (let column = 0; column <= GRID - 2; column++) {
      const across = column - entry.column;
      const down = row - entry.row;
      const squared = across * across + down * down;
      if (
        squared < least &&
        region?.has(row * GRID + column) !== false &&
        isFree(state, column * CELL, row * CELL)
      ) {
        nearest = { column, row };
        least = squared;
      }
    }
  }
  return nearest;
}
