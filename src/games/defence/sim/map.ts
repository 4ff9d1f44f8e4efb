import type { EnemyKind } from "./rules.ts";

/** In map units, from the top left. */
export const FIELD = { width: 1920, height: 1080 };
/** The simulation's units to a map unit, in which every speed is whole. */
export const UNIT = 9;

export type Point = readonly [x: number, y: number];

/** Enemies of one kind, one after another. Times are in seconds. */
export interface Group {
  readonly kind: EnemyKind;
  readonly count: number;
  /** When the first starts, from the start of the wave. */
  readonly at: number;
  readonly gap: number;
  /** Counted from 1. */
  readonly route: number;
}

export const THEMES = ["meadow", "orchard", "desert", "river", "snow", "coast", "marsh", "volcano"] as const;
export type ThemeName = (typeof THEMES)[number];

export const LANDMARKS = ["house", "barn", "mill", "beacon", "pyramid", "ruin", "ship", "field"] as const;
export type LandmarkName = (typeof LANDMARKS)[number];

/** Unlike a landmark, each of these changes the game. */
export const FEATURES = ["hill", "lamp", "tunnel", "drawbridge"] as const;
export type FeatureName = (typeof FEATURES)[number];

/** A map as its file has it, with the defaults filled in. */
export interface DefenceMap {
  readonly name: string;
  readonly money: number;
  readonly lives: number;
  /** What every kill pays, in place of each kind's own reward. */
  readonly bounty?: number;
  /** The percentage of their first health that enemies gain with each wave. */
  readonly growth: number;
  /** Seconds until the first wave. Without it, the player starts that. */
  readonly start?: number;
  /** Seconds between the end of a wave and the next. */
  readonly break: number;
  readonly routes: readonly (readonly Point[])[];
  readonly slots: readonly Point[];
  readonly waves: readonly (readonly Group[])[];
  readonly features?: readonly { readonly kind: FeatureName; readonly at: Point }[];
  readonly night?: boolean;
  // The rest only changes how the map looks.
  readonly theme: ThemeName;
  /** Each is a middle, a width and a height. */
  readonly lakes: readonly (readonly [x: number, y: number, width: number, height: number])[];
  readonly landmarks: readonly { readonly kind: LandmarkName; readonly at: Point }[];
}
