// What is worth watching in the tower defence, and how much.
import { distanceBetween, type Moment, nearestTo, type Spot } from "../../engine/display/direction.ts";
import type { DefenceEvent } from "./sim/events.ts";
import { UNIT } from "./sim/map.ts";
import { isCrushed } from "./sim/powers/crushing.ts";
import { POWERS } from "./sim/powers/table.ts";
import type { EnemyKind } from "./sim/rules.ts";
import { isBoss, isBossOrColossus } from "./sim/special-enemies/bosses.ts";
import { isWithin } from "./sim/spot.ts";
import type { DefenceState } from "./sim/state.ts";
import { SCALE, SIM_SCALE } from "./view/scale.ts";

/** In world units: an enemy that is stopped this near a base was about to reach it. */
const NEAR_BASE = 3;
/** A huge wave's kills in one tick tell no more than this many do. */
const MOST_A_TICK = 12;

type Worth = Omit<Moment, keyof Spot>;

export function spotOf({ x, y }: { x: number; y: number }): Spot {
  return { x: x / SIM_SCALE, z: y / SIM_SCALE };
}

export function momentsOf(state: DefenceState, events: readonly DefenceEvent[]): Moment[] {
  const moments: Moment[] = [];
  for (const event of events) {
    if (!("x" in event) || (moments.length >= MOST_A_TICK && isCommon(event))) continue;
    const at = { x: event.x / SCALE, z: event.y / SCALE };
    const worth = worthOf(state, event, at, events);
    if (worth) moments.push({ ...at, ...worth });
  }
  return moments;
}

function isCommon(event: DefenceEvent): boolean {
  const isHit = event.type === "killed" || event.type === "leaked" || event.type === "shattered";
  return isHit && !isBossOrColossus(event.kind);
}

function worthOf(
  state: DefenceState,
  event: DefenceEvent,
  at: Spot,
  events: readonly DefenceEvent[],
): Worth | undefined {
  switch (event.type) {
    case "killed":
      return { ...killOf(state, event, at), isKill: true };
    case "leaked":
      return leakOf(state, event.kind);
    case "entered":
      return isBoss(event.kind) ? { kind: "boss", weight: 2 } : undefined;
    case "phaseBegan":
      return { kind: "boss", weight: 6, other: nearestTo(at, state.towers.map(spotOf)) };
    case "shattered":
      return { kind: "hit", weight: 1 };
    case "powerArrived":
      return event.power === "airstrike" ? strikeOf(state, event, events) : undefined;
    case "powerEnded":
      return event.power === "barricade" && isCrushed(state, event) ? { kind: "loss", weight: 2 } : undefined;
    default:
      return undefined;
  }
}

/** It is worth as much as it catches, whether they survive or not. */
function strikeOf(
  { enemies }: DefenceState,
  at: { x: number; y: number },
  events: readonly DefenceEvent[],
): Worth {
  const { reach } = POWERS.airstrike;
  const middle = { x: at.x * UNIT, y: at.y * UNIT };
  const caught =
    enemies.filter((enemy) => isWithin(middle, reach * UNIT, enemy)).length +
    events.filter((event) => event.type === "killed" && isWithin(at, reach, event)).length;
  return { kind: caught > 1 ? "manyKills" : "hit", weight: Math.min(7, 0.5 + 1.5 * caught) };
}

function leakOf({ lives }: DefenceState, kind: EnemyKind): Worth {
  if (lives <= 0) return { kind: "baseFell", weight: 12 };
  if (isBossOrColossus(kind)) return { kind: "boss", weight: 6 };
  return lives === 1 ? { kind: "lastLife", weight: 3 } : { kind: "loss", weight: 0.6 };
}

function killOf(
  { routes, towers, lives, outcome }: DefenceState,
  { kind, reward }: DefenceEvent & { type: "killed" },
  at: Spot,
): Worth {
  const other = nearestTo(at, towers.map(spotOf));
  if (isBossOrColossus(kind)) return { kind: "boss", weight: 11, other };
  if (outcome === "won") return { kind: "lastKill", weight: 4, other };
  // Most enemies come by the dozen, so one is worth little.
  const weight = Math.min(1, reward / 14);
  const bases = routes.flatMap(({ legs }) =>
    legs.slice(-1).map(({ x, y, east, south }) => spotOf({ x: x + east, y: y + south })),
  );
  const base = bases.find((each) => distanceBetween(each, at) < NEAR_BASE);
  if (!base) return { kind: "kill", weight, other };
  return {
    kind: lives === 1 ? "lastLife" : "baseSaved",
    weight: weight + (lives === 1 ? 4 : 1.5),
    other: base,
  };
}
