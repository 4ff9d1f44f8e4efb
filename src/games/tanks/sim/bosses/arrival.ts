import type { TankEvent } from "../events.ts";
import { CELL, type Point } from "../field.ts";
import type { TankState } from "../state.ts";
import { bodyOf, type Boss } from "./boss.ts";
import { aboutBoss } from "./boss-events.ts";
import { isClearOfTanks } from "./ground.ts";
import { BOSS_KINDS, BOSSES, type BossKind } from "./table.ts";

/** It comes once no more than this many of the roster are left. */
const LAST_ENEMIES = 1;
/** Each further seat adds this much to its health. */
const SEAT_PERCENT = 60;
/** It lands on the first of these that has no tank on it. */
const SPOTS = [5, 10].flatMap((row) =>
  [11, 6, 16, 2, 20].map((column) => ({ x: column * CELL, y: row * CELL })),
);

export function bossKindOf({ plan }: Pick<TankState, "plan">): BossKind | undefined {
  return plan?.boss ? BOSS_KINDS[plan.boss - 1] : undefined;
}

/** Call it after setting `state.plan`, and its boss will come at the end of its roster. */
export function readyBoss(state: TankState): void {
  if (bossKindOf(state)) state.bossToCome = true;
  else if (state.bossToCome) state.bossToCome = false;
}

/** The present plan's enemies that are not yet destroyed, with its boss and the tanks inside that. */
export function enemiesLeftOf(state: TankState): number {
  const { enemiesLeft, boss, bossToCome } = state;
  if (boss) return enemiesLeft + 1 + boss.cargo;
  const kind = bossToCome && bossKindOf(state);
  return kind ? enemiesLeft + 1 + (BOSSES[kind].cargo ?? 0) : enemiesLeft;
}

export function isPlanCleared(state: TankState): boolean {
  return enemiesLeftOf(state) === 0;
}

/** It holds its place from now on, as an arriving tank does, so it never lands on anybody. */
export function spawnBoss(state: TankState, events: TankEvent[]): void {
  if (state.enemiesToCome > 0 || state.enemiesLeft > LAST_ENEMIES || state.ending) return;
  const kind = bossKindOf(state);
  const spot = SPOTS.find((corner) => isClearOfTanks(state, bodyOf(corner)));
  if (!kind || !spot) return;
  state.bossToCome = false;
  state.boss = createBoss(state, kind, spot);
  events.push({ type: "bossArriving", ...aboutBoss(state.tick, state.boss) });
}

export function createBoss(state: TankState, kind: BossKind, spot: Point): Boss {
  const { hits, phases, cargo = 0 } = BOSSES[kind];
  const seatsPercent = 100 + SEAT_PERCENT * (state.players.length - 1);
  const scaled = Math.floor((hits * seatsPercent * (state.rules.pressurePercent ?? 100)) / 10_000);
  const hp = Math.max(scaled, phases.length);
  return {
    id: state.nextId++,
    kind,
    ...spot,
    dir: "down",
    hp,
    fullHp: hp,
    phase: 0,
    doing: "arriving",
    doingTicks: 0,
    hitsTaken: 0,
    moves: 0,
    shieldTicks: 0,
    goal: { ...spot },
    hidden: false,
    hazards: [],
    cargo,
    hasBreached: false,
  };
}
