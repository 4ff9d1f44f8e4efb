// A setup does not hold these numbers, so replays depend on them. Once released they never change.
import type { DamageKind, Gun, TowerKind, Weapon } from "../rules.ts";

/** What each tower can become at its fourth level, by branch. */
export const BRANCHES = {
  legend: ["spotter", "hunter"],
  rattler: ["shredder", "torch"],
  mortar: ["miner", "hammer"],
  frost: ["glacier", "cooler"],
  rail: ["lance", "breaker"],
  flak: ["arc", "harpoon"],
} as const satisfies Record<TowerKind, readonly [string, string]>;

export type Branch = 0 | 1;
export type SpecialistName = (typeof BRANCHES)[TowerKind][Branch];
export const SPECIALIST_NAMES: readonly SpecialistName[] = Object.values(BRANCHES).flat();
export const SPECIALIST_LEVEL = 4;

export interface Specialist extends Gun, Weapon {
  readonly deals: DamageKind;
}

const PLAIN = { splash: 0, slowPercent: 0, pierces: false };

// prettier-ignore
export const SPECIALISTS: Readonly<Record<SpecialistName, Specialist>> = {
  spotter:  { ...PLAIN, price: 160, damage: 45,  reloadTicks: 24,  range: 380, flightTicks: 8,  hits: "both",   deals: "bullet" },
  hunter:   { ...PLAIN, price: 250, damage: 80,  reloadTicks: 24,  range: 290, flightTicks: 6,  hits: "both",   deals: "bullet" },
  shredder: { ...PLAIN, price: 240, damage: 22,  reloadTicks: 4,   range: 235, flightTicks: 4,  hits: "both",   deals: "bullet" },
  torch:    { ...PLAIN, price: 220, damage: 28,  reloadTicks: 10,  range: 225, flightTicks: 12, hits: "ground", deals: "fire",  splash: 80, pierces: true },
  miner:    { ...PLAIN, price: 260, damage: 170, reloadTicks: 78,  range: 360, flightTicks: 42, hits: "ground", deals: "blast", splash: 115 },
  hammer:   { ...PLAIN, price: 260, damage: 270, reloadTicks: 96,  range: 370, flightTicks: 42, hits: "ground", deals: "blast", splash: 125 },
  glacier:  { ...PLAIN, price: 220, damage: 30,  reloadTicks: 60,  range: 270, flightTicks: 14, hits: "both",   deals: "cold",  splash: 120, slowPercent: 55 },
  cooler:   { ...PLAIN, price: 240, damage: 20,  reloadTicks: 42,  range: 260, flightTicks: 14, hits: "both",   deals: "cold",  splash: 115, slowPercent: 55 },
  lance:    { ...PLAIN, price: 320, damage: 400, reloadTicks: 120, range: 580, flightTicks: 2,  hits: "ground", deals: "beam",  pierces: true },
  breaker:  { ...PLAIN, price: 320, damage: 170, reloadTicks: 60,  range: 520, flightTicks: 2,  hits: "both",   deals: "beam",  pierces: true },
  arc:      { ...PLAIN, price: 260, damage: 90,  reloadTicks: 36,  range: 290, flightTicks: 2,  hits: "both",   deals: "shock" },
  harpoon:  { ...PLAIN, price: 200, damage: 260, reloadTicks: 36,  range: 440, flightTicks: 10, hits: "air",    deals: "bullet", slowPercent: 40, pierces: true },
};

/** What each does besides damage. Distances are in map units. */
export const JOBS = {
  /** Reveals all in its range. What it hits takes more from everything. */
  spotter: { markTicks: 180, markPercent: 30 },
  /** Finishes off what is nearly dead, and its kills pay more. */
  hunter: { finishPercent: 25, rewardPercent: 150 },
  /** Each hit takes armour off for good. */
  shredder: { armour: 1 },
  /** What burns can be seen, and cannot be mended. */
  torch: { burnTicks: 240, burnDamage: 30, everyTicks: 30 },
  /** With nothing to shoot at, it lays mines on the road. */
  miner: { mostMines: 6, idleTicks: 20, trigger: 40, damage: 300, splash: 90 },
  /** Throws enemies back along the road. */
  hammer: { distance: 110, againTicks: 240 },
  /** Stops enemies dead. A blast shatters one that is frozen. */
  glacier: { frozenTicks: 90, againTicks: 300, shatterPercent: 300 },
  /** Towers near it reload faster, and cannot be jammed. */
  cooler: { reach: 350, reloadPercent: 75 },
  /** Hits all that are on its line. */
  lance: { halfWidth: 45 },
  /** Each shot at the same target hurts more than the last. */
  breaker: { stepPercent: 35, mostSteps: 6 },
  /** Jumps from enemy to enemy, and through shields. */
  arc: { jumps: 4, reach: 160 },
  /** Pulls a flier down to where ground guns reach it. */
  harpoon: { groundedTicks: 300 },
} as const satisfies Record<SpecialistName, Record<string, number>>;
