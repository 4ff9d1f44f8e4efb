export const TOWER_KINDS = ["legend", "rattler", "mortar", "frost", "rail", "flak"] as const;
export type TowerKind = (typeof TOWER_KINDS)[number];

/** Those whose numbers are in a setup's rules. */
export const BASIC_ENEMY_KINDS = [
  "truck",
  "buggy",
  "mite",
  "tank",
  "chopper",
  "mender",
  "colossus",
  "raider",
] as const;
export type BasicEnemyKind = (typeof BASIC_ENEMY_KINDS)[number];

export const SPECIAL_ENEMY_KINDS = [
  "warden",
  "carrier",
  "ghost",
  "jammer",
  "mimic",
  "gunship",
  "juggernaut",
  "airship",
] as const;
export type SpecialEnemyKind = (typeof SPECIAL_ENEMY_KINDS)[number];

export const ENEMY_KINDS = [...BASIC_ENEMY_KINDS, ...SPECIAL_ENEMY_KINDS] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

export const DAMAGE_KINDS = ["bullet", "blast", "cold", "beam", "fire", "shock"] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

export const TOWER_DAMAGE: Readonly<Record<TowerKind, DamageKind>> = {
  legend: "bullet",
  rattler: "bullet",
  mortar: "blast",
  frost: "cold",
  rail: "beam",
  flak: "blast",
};

/** The last level before a tower forks into specialists. */
export const TOP_LEVEL = 3;

/** One level of a tower. Distances are in map units. */
export interface Gun {
  /** Of building it, or of upgrading to it. */
  readonly price: number;
  readonly damage: number;
  readonly reloadTicks: number;
  readonly range: number;
  /** At 0 a shot hits only its target. Above, it hits all within this of where it lands. */
  readonly splash: number;
  readonly slowPercent: number;
}

export interface Weapon {
  readonly hits: "ground" | "air" | "both";
  readonly pierces: boolean;
  readonly flightTicks: number;
}

export interface TowerRules extends Weapon {
  readonly levels: readonly [Gun, Gun, Gun];
}

export interface EnemyRules {
  readonly health: number;
  /** In ninths of a map unit a tick. */
  readonly speed: number;
  /** Taken off every hit, though one point always gets through. */
  readonly armour: number;
  readonly flies: boolean;
  /** The share of their health that it gives back to those near it, at each mending. */
  readonly mendPercent: number;
  readonly reward: number;
}

export interface Rules {
  readonly towers: Readonly<Record<TowerKind, TowerRules>>;
  readonly enemies: Readonly<Record<BasicEnemyKind, EnemyRules>>;
  readonly refundPercent: number;
  readonly slowTicks: number;
  readonly mendTicks: number;
  /** A mender reaches its own stretch of road, of this many map units, and the next each way. */
  readonly mendStretch: number;
  /** For calling a wave with the whole break still to come. */
  readonly callBonus: number;
}

const gun = (
  price: number,
  damage: number,
  reloadTicks: number,
  range: number,
  splash = 0,
  slowPercent = 0,
): Gun => ({ price, damage, reloadTicks, range, splash, slowPercent });

const PLAIN = { armour: 0, flies: false, mendPercent: 0 };

// prettier-ignore
export const RULES: Rules = {
  towers: {
    legend:  { hits: "both",   pierces: false, flightTicks: 9,
      levels: [gun(30, 20, 40, 240),         gun(50, 27, 34, 250),         gun(100, 36, 28, 260)] },
    rattler: { hits: "both",   pierces: false, flightTicks: 4,
      levels: [gun(50, 7, 6, 200),           gun(70, 11, 5, 210),          gun(120, 17, 4, 225)] },
    mortar:  { hits: "ground", pierces: false, flightTicks: 42,
      levels: [gun(70, 36, 90, 310, 90),     gun(90, 70, 84, 335, 100),    gun(150, 130, 78, 360, 115)] },
    frost:   { hits: "both",   pierces: false, flightTicks: 14,
      levels: [gun(45, 4, 50, 220, 80, 35),  gun(55, 9, 46, 240, 95, 45),  gun(90, 16, 42, 260, 115, 55)] },
    rail:    { hits: "ground", pierces: true,  flightTicks: 2,
      levels: [gun(90, 100, 130, 450),       gun(130, 200, 125, 500),      gun(200, 380, 120, 560)] },
    flak:    { hits: "air",    pierces: false, flightTicks: 12,
      levels: [gun(55, 28, 24, 340, 60),     gun(70, 54, 22, 370, 70),     gun(120, 100, 20, 400, 80)] },
  },
  enemies: {
    truck:    { ...PLAIN, health: 60,   speed: 17, reward: 5 },
    buggy:    { ...PLAIN, health: 36,   speed: 34, reward: 4 },
    mite:     { ...PLAIN, health: 16,   speed: 22, reward: 1 },
    tank:     { ...PLAIN, health: 150,  speed: 12, reward: 12, armour: 10 },
    chopper:  { ...PLAIN, health: 64,   speed: 21, reward: 7, flies: true },
    mender:   { ...PLAIN, health: 120,  speed: 15, reward: 10, mendPercent: 12 },
    colossus: { ...PLAIN, health: 1400, speed: 9,  reward: 80, armour: 6 },
    raider:   { ...PLAIN, health: 60,   speed: 50, reward: 8 },
  },
  refundPercent: 70,
  slowTicks: 100,
  mendTicks: 60,
  mendStretch: 110,
  callBonus: 15,
};
