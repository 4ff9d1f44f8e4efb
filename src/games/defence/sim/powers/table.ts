// A setup does not hold these numbers, so replays depend on them. Once released they never change.
export const POWER_NAMES = ["airstrike", "barricade", "tank"] as const;
export type PowerName = (typeof POWER_NAMES)[number];

/**
 * A power arrives `delayTicks` after it is used, and stays for `lifeTicks`. Distances are in map units.
 * `damage` is that of the first wave, and grows as the enemies' health does.
 */
// prettier-ignore
export const POWERS = {
  airstrike: { cooldownTicks: 2700, delayTicks: 60, lifeTicks: 0,    reach: 160, damage: 110 },
  /** It moves to the nearest road within `reach`, and holds for `holdTicks` once an enemy is at it. */
  barricade: { cooldownTicks: 1800, delayTicks: 12, lifeTicks: 1500, reach: 100, holdTicks: 300 },
  tank:      { cooldownTicks: 3600, delayTicks: 45, lifeTicks: 1200, reach: 230, damage: 18, reloadTicks: 24 },
} as const;
