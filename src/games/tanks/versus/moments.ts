// What is worth watching in a round, and whom the cameras stay with. Either team's doings count.
import {
  distanceBetween,
  type Moment,
  nearestTo,
  type Spot,
  type Subject,
} from "../../../engine/display/direction.ts";
import { middleOf } from "../moments.ts";
import { stepX, stepY } from "../sim/direction.ts";
import type { TankEvent } from "../sim/events.ts";
import { isBot } from "../sim/seats.ts";
import { tankOf, type TankState } from "../sim/state.ts";
import { BASES, isRuined, rivalOf, type Team, teamAt, TEAMS } from "../sim/versus/teams.ts";

/** In cells: a tank or a shot that is stopped this near a base, or a shot this near a tank, was about to hit. */
const NEAR_BASE = 8;
const NEAR_TANK = 2.5;

function baseOf(team: Team): Spot {
  return { x: BASES[team].column + 1, z: BASES[team].row + 1 };
}

function nearestOf({ tanks }: TankState, team: Team, at: Spot): Spot | undefined {
  return nearestTo(at, tanks.filter((tank) => tank.team === team).map(middleOf));
}

export function fallenBasesOf({ cells }: TankState): Spot[] {
  return TEAMS.filter((team) => isRuined(cells, team)).map(baseOf);
}

export function momentsOfRound(state: TankState, events: readonly TankEvent[]): Moment[] {
  return events.flatMap((event): Moment | Moment[] => {
    if (event.type === "wallsCrumbled")
      return TEAMS.map((team) => ({ ...baseOf(team), kind: "hit", weight: 1.5 }));
    if (!("x" in event)) return [];
    const at = { x: event.x, z: event.y };
    const home = teamAt(event.y);
    switch (event.type) {
      case "baseRuined":
        return { ...at, kind: "baseFell", weight: 12, other: nearestOf(state, rivalOf(home), at) };
      case "tankDestroyed": {
        const victor = rivalOf(event.team ?? 0);
        const saves = distanceBetween(at, baseOf(victor)) < NEAR_BASE;
        const other = nearestOf(state, victor, at);
        return { ...at, kind: saves ? "baseSaved" : "kill", weight: saves ? 5 : 2.5, isKill: true, other };
      }
      case "bulletEnded":
        // Both bullets end, and one stands for the two.
        return event.on === "bullet" && stepX(event.dir) + stepY(event.dir) > 0
          ? clashAt(state, at, home)
          : [];
      case "powerUpTaken":
      case "baseWallHit":
        return { ...at, kind: "hit", weight: 0.7 };
      default:
        return [];
    }
  });
}

function clashAt({ tanks }: TankState, at: Spot, home: Team): Moment {
  const other = nearestTo(at, tanks.map(middleOf));
  if (distanceBetween(at, baseOf(home)) < NEAR_TANK) return { ...at, kind: "baseSaved", weight: 5, other };
  const isClose = other && distanceBetween(at, other) < NEAR_TANK;
  return isClose
    ? { ...at, kind: "closeCall", weight: 1, other }
    : { ...at, kind: "hit", weight: 0.3, other };
}

/** The base that has fallen, or else the first person, or else whoever is on the field. */
export function subjectOfRound(state: TankState): Subject | undefined {
  const [fallen] = fallenBasesOf(state);
  if (fallen) return { ...fallen, facing: { x: 0, z: teamAt(fallen.z) === 0 ? -1 : 1 } };
  const person = state.players.find((_, seat) => !isBot(state, seat));
  const tank = (person && tankOf(state, person)) ?? state.tanks[0];
  if (!tank) return undefined;
  const at = middleOf(tank);
  const rival = nearestOf(state, rivalOf(tank.team ?? 0), at);
  return { ...at, facing: { x: stepX(tank.dir), z: stepY(tank.dir) }, rival };
}
