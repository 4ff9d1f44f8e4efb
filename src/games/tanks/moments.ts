// What is worth watching in a tank battle, and how much.
import { distanceBetween, type Moment, nearestTo, type Spot } from "../../engine/display/direction.ts";
import { bossMomentOf, bossSpotsOf } from "./frontline/bosses/moments.ts";
import { isPlanCleared } from "./sim/bosses/arrival.ts";
import type { TankEvent } from "./sim/events.ts";
import { BASE, CELL } from "./sim/field.ts";
import { HITS, type Side, type Tank, type TankState } from "./sim/state.ts";

const BASE_MIDDLE: Spot = { x: BASE.column + 1, z: BASE.row + 1 };
/** In cells: an enemy or its shot that is stopped this near the base, or a player, was about to hit. */
const NEAR_BASE = 6;
const NEAR_PLAYER = 3.2;

export function middleOf({ x, y }: Tank): Spot {
  return { x: x / CELL + 1, z: y / CELL + 1 };
}

export function spotsOf(state: TankState, side: Side): Spot[] {
  const tanks = state.tanks.filter((tank) => tank.side === side).map(middleOf);
  return side === "enemy" ? [...tanks, ...bossSpotsOf(state)] : tanks;
}

export function momentsOf(state: TankState, events: readonly TankEvent[]): Moment[] {
  return events.flatMap((event) => ("x" in event ? momentOf(state, event, { x: event.x, z: event.y }) : []));
}

function momentOf(state: TankState, event: TankEvent, at: Spot): Moment | [] {
  const nearest = (side: Side): Spot | undefined => nearestTo(at, spotsOf(state, side));
  if ("boss" in event) return bossMomentOf(event, nearest("player"));
  switch (event.type) {
    case "baseRuined":
      return { ...at, kind: "baseFell", weight: 12, other: nearest("enemy") };
    case "tankDestroyed":
      if (event.side === "enemy")
        return { ...at, ...killOf(state, at, HITS[event.kind]), isKill: true, other: nearest("player") };
      return livesOf(state) === 0
        ? { ...at, kind: "lastLife", weight: 7, other: nearest("enemy") }
        : { ...at, kind: "loss", weight: 2.5, other: nearest("enemy") };
    case "bulletEnded":
      return event.on === "bullet" && event.side === "enemy" ? cancelledShot(at, nearest("player")) : [];
    case "tankDamaged":
      return { ...at, kind: "hit", weight: 0.4, other: nearest("player") };
    case "hazardCleared":
      return event.kind === "charge" ? { ...at, kind: "baseSaved", weight: 5, other: nearest("player") } : [];
    case "blast":
    case "powerUpTaken":
    case "baseWallHit":
      return { ...at, kind: "hit", weight: 0.7 };
    default:
      return [];
  }
}

function killOf(state: TankState, at: Spot, hits: number): Pick<Moment, "kind" | "weight"> {
  const reasons = [
    { kind: "baseSaved", bonus: 3, holds: distanceBetween(at, BASE_MIDDLE) < NEAR_BASE && !state.ending },
    { kind: "lastKill", bonus: 2, holds: isPlanCleared(state) },
    { kind: "lastLife", bonus: 1, holds: livesOf(state) === 1 },
    { kind: "boss", bonus: 1, holds: hits >= 3 },
  ] as const;
  const held = reasons.filter(({ holds }) => holds);
  return { kind: held[0]?.kind ?? "kill", weight: held.reduce((sum, { bonus }) => sum + bonus, 2) };
}

function cancelledShot(at: Spot, player: Spot | undefined): Moment {
  const left = player ? distanceBetween(at, player) : Infinity;
  if (distanceBetween(at, BASE_MIDDLE) < NEAR_BASE / 2)
    return { ...at, kind: "baseSaved", weight: 5, other: player };
  if (left < NEAR_PLAYER) return { ...at, kind: "closeCall", weight: 1 + NEAR_PLAYER - left, other: player };
  return { ...at, kind: "hit", weight: 0.3, other: player };
}

function livesOf({ players }: TankState): number {
  return players.reduce((sum, { lives }) => sum + lives, 0);
}
