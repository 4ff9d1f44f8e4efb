import { pick } from "../../core/random.ts";
import { isFree } from "./driving.ts";
import { aboutTank, type TankEvent } from "./events.ts";
import { CELL, ENEMY_ENTRIES, GRID, type Place, PLAYER_ENTRIES } from "./field.ts";
import { ENEMY_KINDS, HITS, type Tank, type TankKind, tankOf, type TankState } from "./state.ts";

/** Counts down the wait of each player whose tank is gone, and brings them back when it is over. */
export function admitPlayers(state: TankState, events: TankEvent[]): void {
  for (let seat = 0; seat < state.players.length; seat++) {
    const player = state.players[seat];
    const entry = PLAYER_ENTRIES[seat];
    if (!player || !entry || player.lives === 0 || tankOf(state, player)) continue;
    if (player.returnTicks > 0) {
      player.returnTicks--;
      continue;
    }
    const place = nearestFreePlace(state, entry);
    if (place) player.tankId = addTank(state, "player", place, events).id;
  }
}

/** Lets in the next enemy when there is room for it and the gap since the last has passed. */
export function admitEnemy(state: TankState, events: TankEvent[]): void {
  const onField = state.enemiesLeft - state.enemiesToCome;
  if (state.enemiesToCome === 0 || state.arrivalGapTicks > 0 || onField >= state.rules.enemiesAtOnce) return;
  const entries = ENEMY_ENTRIES.filter(({ column, row }) => isFree(state, column * CELL, row * CELL));
  if (entries.length > 0) addEnemy(state, pick(state.random, entries), events);
}

export function addEnemy(state: TankState, entry: Place, events: TankEvent[]): void {
  addTank(state, pick(state.random, ENEMY_KINDS), entry, events);
  state.enemiesToCome--;
  state.arrivalGapTicks = state.rules.arrivalGapTicks;
}

export function addTank(state: TankState, kind: TankKind, place: Place, events: TankEvent[]): Tank {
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
    arrivalTicks: isPlayer ? 0 : rules.arrivalTicks,
    shieldTicks: isPlayer ? rules.shieldTicks : 0,
    decisionTicks: rules.decisionTicks,
    travelled: 0,
  };
  state.tanks.push(tank);
  events.push({ type: "tankArriving", ...aboutTank(state.tick, tank) });
  return tank;
}

/** Ties go to the lower row, then the left, so that a player stays far from the enemies' entries. */
function nearestFreePlace(state: TankState, entry: Place): Place | undefined {
  let nearest: Place | undefined;
  let least = Infinity;
  for (let row = GRID - 2; row >= 0; row--) {
    for (let column = 0; column <= GRID - 2; column++) {
      const across = column - entry.column;
      const down = row - entry.row;
      const squared = across * across + down * down;
      if (squared < least && isFree(state, column * CELL, row * CELL)) {
        nearest = { column, row };
        least = squared;
      }
    }
  }
  return nearest;
}
