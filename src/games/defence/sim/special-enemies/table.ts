// A setup does not hold these numbers, so replays depend on them. Once released they never change.
import type { BasicEnemyKind, DamageKind, EnemyKind, EnemyRules, Rules, SpecialEnemyKind } from "../rules.ts";

/** Enemies that start where another one is. */
export interface Brood {
  readonly kind: BasicEnemyKind;
  readonly count: number;
}

export interface Traits extends EnemyRules {
  /** The percentage that it takes off each kind of damage. */
  readonly resists?: Readonly<Partial<Record<DamageKind, number>>>;
  readonly shields?: true;
  readonly hides?: true;
  readonly jams?: true;
  readonly adapts?: true;
  /** When it is destroyed. */
  readonly splitsInto?: Brood;
  /** Again and again, as it goes. */
  readonly launches?: Brood;
  /** A boss's phases after its first. */
  readonly phases?: readonly Phase[];
}

export interface Phase extends Traits {
  /** It begins when the boss has this share of its health left. */
  readonly atPercent: number;
}

/** Distances are in map units. */
export const ABILITIES = {
  /** It covers its own stretch of road and the next each way, but not itself or its like. */
  shield: { percent: 60, stretch: 110 },
  /** A Legend sees what hides within `legendReach`. A splash or a barricade gives it away too. */
  hiding: { legendReach: 190, revealedTicks: 90 },
  jam: { reach: 250, ticks: 180, everyTicks: 300 },
  /** Whenever it has lost another `everyPercent` of its health, it turns against what has hurt it most. */
  adapting: { everyPercent: 15, resistPercent: 80 },
  launch: { everyTicks: 300, gapTicks: 12 },
} as const;

/** One that starts with this much health cannot be frozen, thrown, pulled down, finished off or barred. */
const HEAVY_HEALTH = 1000;

const PLAIN = { armour: 0, flies: false, mendPercent: 0 };
const JUGGERNAUT = { ...PLAIN, health: 2600, reward: 150 };
const AIRSHIP = { ...PLAIN, health: 2000, reward: 150 };

// prettier-ignore
export const SPECIAL_ENEMIES: Readonly<Record<SpecialEnemyKind, Traits>> = {
  warden:  { ...PLAIN, health: 190, speed: 15, reward: 14, shields: true, resists: { beam: 50 } },
  carrier: { ...PLAIN, health: 130, speed: 14, reward: 6,  splitsInto: { kind: "mite", count: 6 } },
  ghost:   { ...PLAIN, health: 70,  speed: 22, reward: 9,  hides: true },
  jammer:  { ...PLAIN, health: 130, speed: 18, reward: 12, jams: true, resists: { shock: 50 } },
  mimic:   { ...PLAIN, health: 150, speed: 16, reward: 14, adapts: true },
  gunship: { ...PLAIN, health: 170, speed: 15, reward: 16, flies: true, armour: 6, resists: { bullet: 40 } },
  juggernaut: { ...JUGGERNAUT, speed: 8, armour: 20, phases: [
    { ...JUGGERNAUT, atPercent: 66, speed: 8,  armour: 6, shields: true, launches: { kind: "buggy", count: 2 } },
    { ...JUGGERNAUT, atPercent: 33, speed: 15, jams: true },
  ] },
  airship: { ...AIRSHIP, speed: 9, flies: true, launches: { kind: "chopper", count: 1 }, phases: [
    { ...AIRSHIP, atPercent: 60, speed: 13, flies: true, adapts: true },
    { ...AIRSHIP, atPercent: 30, speed: 10, armour: 10, splitsInto: { kind: "truck", count: 4 } },
  ] },
};

const SPECIAL_BY_KIND: Partial<Record<EnemyKind, Traits>> = SPECIAL_ENEMIES;

export function isSpecial(kind: EnemyKind): kind is SpecialEnemyKind {
  return SPECIAL_BY_KIND[kind] !== undefined;
}

/** Phases count from 0. */
export function traitsOf({ enemies }: Rules, kind: EnemyKind, phase = 0): Traits {
  const basic: Partial<Record<EnemyKind, Traits>> = enemies;
  const first = basic[kind] ?? SPECIAL_ENEMIES[kind as SpecialEnemyKind];
  return phase === 0 ? first : (first.phases?.[phase - 1] ?? first);
}

export function isHeavy(rules: Rules, kind: EnemyKind): boolean {
  return traitsOf(rules, kind).health >= HEAVY_HEALTH;
}

/** Whether it uses the road in any phase. */
export function drives(rules: Rules, kind: EnemyKind): boolean {
  const first = traitsOf(rules, kind);
  return [first, ...(first.phases ?? [])].some(({ flies }) => !flies);
}
