import type { Difficulty } from "../../../engine/core/difficulty.ts";
import type { Progress } from "../../../engine/core/simulation.ts";
import { type DefenceMap, UNIT } from "./map.ts";
import type { PowerName } from "./powers/table.ts";
import type { Route, RoutePosition, Stop } from "./route.ts";
import { type EnemyKind, type Rules, TOWER_DAMAGE, type TowerKind } from "./rules.ts";
import { drives, type Traits, traitsOf } from "./special-enemies/table.ts";
import type { Branch, SpecialistName } from "./specialists/table.ts";
import type { Spot } from "./spot.ts";
import type { Source, Status } from "./status.ts";

// Every optional field here is absent or undefined in a match of basic towers and enemies on Normal, whose hashes are
// released. A new field of an enemy, a tower or a shot also needs its place in copy.ts.

export { DIFFICULTIES, type Difficulty } from "../../../engine/core/difficulty.ts";

/** Everything that a match depends on, besides its commands. */
export interface DefenceSetup {
  readonly rules: Rules;
  readonly map: DefenceMap;
  /** Of a built-in map, from 1. A player's own has 0. */
  readonly mapNumber: number;
  /** Whether waves go on after the map's last. The seed picks them. */
  readonly endless: boolean;
  readonly seed: number;
  /** Only a label, since `map` already has its numbers. So is `challenge`. */
  readonly difficulty?: Exclude<Difficulty, "normal">;
  readonly challenge?: true;
  /** The only towers that may be built. */
  readonly towers?: readonly TowerKind[];
  /** The wave to start with, in a test of a map. */
  readonly firstWave?: number;
}

export const AIMS = ["first", "last", "strongest", "nearest"] as const;
export type Aim = (typeof AIMS)[number];

/** Its point is in map units. */
export interface PowerCommand {
  readonly type: "power";
  readonly power: PowerName;
  readonly x: number;
  readonly y: number;
}

export type Command =
  | { readonly type: "build"; readonly slot: number; readonly tower: TowerKind }
  /** `branch` chooses the specialist, and counts only at level 3. */
  | { readonly type: "upgrade"; readonly slot: number; readonly branch?: Branch }
  | { readonly type: "sell"; readonly slot: number }
  | PowerCommand
  | { readonly type: "aim"; readonly slot: number; readonly aim: Aim }
  | { readonly type: "call" };

export interface Tower {
  readonly slot: number;
  readonly kind: TowerKind;
  /** In the simulation's units, as are all positions. */
  readonly x: number;
  readonly y: number;
  /** From 1. */
  level: number;
  /** How it chooses a new target. */
  aim: Aim;
  /** An enemy's id, or 0. */
  target: number;
  reloadTicks: number;
  spent: number;
  /** At level 4. */
  specialist?: SpecialistName;
  onHill?: boolean;
  /** Whether a Cooler is near. */
  cooled?: boolean;
  jammedUntil?: number;
  /** A Breaker's shots at its present target. */
  streak?: number;
}

/** An enemy whose start time has not come. */
export interface WaitingEnemy {
  readonly tick: number;
  readonly kind: EnemyKind;
  /** Counted from 0. */
  readonly route: number;
  readonly health: number;
  readonly wave: number;
  /** How far along its route it starts. */
  readonly distance?: number;
}

export interface Enemy extends RoutePosition {
  readonly id: number;
  readonly kind: EnemyKind;
  readonly route: number;
  readonly wave: number;
  flies: boolean;
  readonly fullHp: number;
  hp: number;
  /** How far it still has to go. */
  left: number;
  slowPercent: number;
  slowTicks: number;
  status?: Status;
}

/** It carries all that it needs, since its tower may be sold while it flies. */
export interface Shot {
  readonly kind: TowerKind;
  readonly level: number;
  /** An enemy's id, or 0 for a mine that is being laid. */
  readonly target: number;
  readonly atFlier: boolean;
  readonly fromX: number;
  readonly fromY: number;
  readonly x: number;
  readonly y: number;
  ticksLeft: number;
  specialist?: SpecialistName;
  streak?: number;
}

export type Mine = Source & Spot;

/** A power that is on its way, or on the field from `fromTick`. */
export interface ActivePower extends Spot {
  readonly name: PowerName;
  readonly fromTick: number;
  until: number;
  /** Where a barricade holds enemies. */
  readonly stops: readonly Stop[] | null;
  /** The tank's last target, and the tick at which it can fire again. */
  target: number;
  nextShot: number;
}

export interface DefenceState extends Progress {
  readonly setup: DefenceSetup;
  readonly routes: readonly Route[];
  money: number;
  lives: number;
  kills: number;
  /** How many waves have begun. */
  wave: number;
  /** How many waves are wholly gone. Calling many waves at once does not raise it. */
  wavesHeld: number;
  /** Until the next wave, or null while a wave is on or the player has yet to start the first. */
  breakTicks: number | null;
  /** Latest first. */
  waiting: WaitingEnemy[];
  /** In order of id. */
  enemies: Enemy[];
  /** In order of slot. */
  towers: Tower[];
  shots: Shot[];
  nextId: number;
  mines?: Mine[];
  powers?: { readonly readyAt: Partial<Record<PowerName, number>>; active: ActivePower[] };
  /** The stops of each of the map's drawbridges. */
  drawbridges?: readonly (readonly Stop[])[];
  /** Set it to `{}`, and it counts the health taken by each `sourceKeyOf`. No rule reads it. */
  dealt?: Record<string, number>;
}

export function isJammed({ tick }: DefenceState, { jammedUntil = 0 }: Tower): boolean {
  return jammedUntil > tick;
}

export function traitsNow({ setup }: DefenceState, { kind, status }: Enemy): Traits {
  return traitsOf(setup.rules, kind, status?.phase);
}

/** The routes that something drives on. */
export function roadsOf({ setup: { map, rules }, routes }: DefenceState): Route[] {
  return routes.filter((_, index) =>
    map.waves.some((groups) => groups.some(({ kind, route }) => route === index + 1 && drives(rules, kind))),
  );
}

/** Such as "rail 3" for the Rails that have stood on slot 3, or a power's name. */
export function sourceKeyOf({ slots }: DefenceMap, { kind, fromX, fromY }: Source): string {
  if (!(kind in TOWER_DAMAGE)) return kind;
  return `${kind} ${slots.findIndex(([x, y]) => x * UNIT === fromX && y * UNIT === fromY)}`;
}

export function towerAt({ towers }: DefenceState, slot: number | undefined): Tower | undefined {
  return towers.find((tower) => tower.slot === slot);
}

/** A binary search, since there can be a thousand enemies. */
export function enemyById({ enemies }: DefenceState, id: number): Enemy | undefined {
  for (let low = 0, high = enemies.length; low < high;) {
    const middle = (low + high) >> 1;
    const enemy = enemies[middle];
    if (!enemy || enemy.id === id) return enemy;
    if (enemy.id < id) low = middle + 1;
    else high = middle;
  }
  return undefined;
}
