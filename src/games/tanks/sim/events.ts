import type { BossEvent } from "./bosses/boss-events.ts";
import type { Direction } from "./direction.ts";
import { CELL } from "./field.ts";
import type { Ending, PowerUpKind, Side, Tank, TankKind } from "./state.ts";
import type { Team } from "./versus/teams.ts";
import type { HazardKind } from "./threats/threat-state.ts";

/**
 * What a bullet can end on. A `friend` is a tank of the shooter's own side, and a `hazard` a mine or a charge.
 * `armour` is a boss's or a shielded tank's, and a `weakPoint` a boss's.
 */
export type Obstacle =
  | "brick"
  | "steel"
  | "edge"
  | "base"
  | "ruin"
  | "bullet"
  | "tank"
  | "shield"
  | "friend"
  | "hazard"
  | "armour"
  | "weakPoint";

/** Where something happened: its centre, in cells. */
interface Located {
  readonly x: number;
  readonly y: number;
}

export interface AboutTank extends Located {
  readonly tank: number;
  readonly side: Side;
  readonly kind: TankKind;
  /** Only in versus. */
  readonly team?: Team;
  readonly dir: Direction;
}

export type TankEvent = { readonly tick: number } & (
  | ({ readonly type: "tankArriving" } & AboutTank)
  | ({ readonly type: "fired" } & AboutTank)
  | ({ readonly type: "tankDamaged"; readonly hp: number } & AboutTank)
  | ({ readonly type: "tankDestroyed"; readonly points: number } & AboutTank)
  | ({
      readonly type: "bulletEnded";
      readonly on: Obstacle;
      readonly side: Side;
      readonly dir: Direction;
    } & Located)
  | ({ readonly type: "brickBroken"; readonly dir: Direction } & Located)
  | ({ readonly type: "steelBroken"; readonly dir: Direction } & Located)
  | ({ readonly type: "skidded" } & AboutTank)
  | ({ readonly type: "stunned" } & AboutTank)
  | ({ readonly type: "powerUpAppeared"; readonly kind: PowerUpKind } & Located)
  | ({
      readonly type: "powerUpTaken";
      readonly kind: PowerUpKind;
      readonly seat: number;
      readonly points: number;
    } & Located)
  | ({ readonly type: "powerUpStolen"; readonly kind: PowerUpKind } & Located)
  | ({ readonly type: "boatSunk" } & AboutTank)
  | ({ readonly type: "grassCut"; readonly dir: Direction } & Located)
  | ({ readonly type: "extraLife"; readonly seat: number } & Located)
  | ({ readonly type: "lifeBorrowed"; readonly seat: number; readonly from: number } & Located)
  | ({ readonly type: "playerOut"; readonly seat: number } & Located)
  | ({ readonly type: "baseWallHit"; readonly team?: Team } & Located)
  | ({ readonly type: "baseRuined"; readonly team?: Team } & Located)
  | ({ readonly type: "threatArrived" } & AboutTank)
  | ({ readonly type: "threatPreparing"; readonly ticks: number } & AboutTank)
  | ({
      readonly type: "hazardPlaced" | "hazardCleared";
      readonly hazard: number;
      readonly kind: HazardKind;
    } & Located)
  | ({ readonly type: "blast"; readonly radius: number } & Located)
  | BossEvent
  | { readonly type: "waveCleared"; readonly wave: number }
  | { readonly type: "waveStarted"; readonly wave: number }
  | { readonly type: "countdown"; readonly until: "crumble" | "draw"; readonly seconds: number }
  | { readonly type: "wallsCrumbled" }
  | { readonly type: "roundDecided"; readonly winner: Team | null }
  | { readonly type: "ending"; readonly outcome: Ending["outcome"] }
  | { readonly type: "ended"; readonly outcome: Ending["outcome"] }
);

/** The fields that every event about a tank shares. */
export function aboutTank(tick: number, tank: Tank): AboutTank & { readonly tick: number } {
  const { id, side, kind, dir, team } = tank;
  const about = { tick, tank: id, side, kind, dir, x: tank.x / CELL + 1, y: tank.y / CELL + 1 };
  return team === undefined ? about : { ...about, team };
}
