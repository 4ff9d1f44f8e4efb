// The sapper has no gun. It drills its way to the base, sets a charge, and backs off until that is gone.
import { emptyCell } from "../combat/empty-cell.ts";
import { roam } from "../control/roaming.ts";
import type { TankEvent } from "../events.ts";
import { BASE, GRID, indexOf } from "../field.ts";
import { placeUnder } from "../movement/regions.ts";
import type { Tank, TankState } from "../state.ts";
import { isBesideBase } from "./base-approach.ts";
import { hazardsOf, setCharge } from "./hazards.ts";
import { centreOf, countDown, enter, prepare, rest } from "./phases.ts";
import { brickAhead, DETOUR_TICKS, followRoute, type Goals } from "./route.ts";

const DRILL_TICKS = 36;
const PLANT_TICKS = 90;
const BACK_OFF_TICKS = 300;
const COST_OTHER_SIDE = 24;

const APPROACHES = [
  { column: BASE.column, row: BASE.row - 3, dir: "down" },
  { column: BASE.column - 3, row: BASE.row, dir: "right" },
  { column: BASE.column + 3, row: BASE.row, dir: "left" },
] as const;

export function runSapper(state: TankState, sapper: Tank, events: TankEvent[]): void {
  const isDue = countDown(sapper);
  switch (sapper.phase) {
    case "seek":
      seek(state, sapper, events);
      break;
    case "dig":
      if (isDue) drill(state, sapper, events);
      break;
    case "prepare":
      if (!isDue) break;
      setCharge(state, centreOf(sapper), events);
      rest(state, sapper, BACK_OFF_TICKS);
      break;
    default:
      // One charge at a time, since a player cannot be on both sides of the base.
      if (isDue && !isChargeTaken(state)) enter(sapper, "seek", 0);
      else if (!sapper.phase) rest(state, sapper, DETOUR_TICKS);
      else roam(state, sapper);
  }
}

function isChargeTaken(state: TankState): boolean {
  const isPlanting = ({ kind, phase }: Tank): boolean => kind === "sapper" && phase === "prepare";
  return hazardsOf(state, "charge").length > 0 || state.tanks.some(isPlanting);
}

function seek(state: TankState, sapper: Tank, events: TankEvent[]): void {
  const result = followRoute(state, sapper, () => goalsOf(state, sapper));
  if (result === "brick") enter(sapper, "dig", DRILL_TICKS);
  else if (result === "arrived" && !isChargeTaken(state)) {
    sapper.dir = APPROACHES.find((place) => indexOf(place) === placeUnder(sapper))?.dir ?? sapper.dir;
    prepare(state, sapper, PLANT_TICKS, events);
  } else if (result !== "moved") rest(state, sapper, DETOUR_TICKS);
}

/** Each sapper has a side of the base that it would rather come from. */
function goalsOf({ cells }: TankState, { id }: Tank): Goals {
  const goals: Goals = new Map();
  APPROACHES.forEach((place, side) => {
    if (isBesideBase(cells, place.column, place.row))
      goals.set(indexOf(place), side === id % APPROACHES.length ? 0 : COST_OTHER_SIDE);
  });
  return goals;
}

function drill(state: TankState, sapper: Tank, events: TankEvent[]): void {
  for (const [column, row] of brickAhead(state, sapper))
    emptyCell(state, row * GRID + column, sapper.dir, events);
  enter(sapper, "seek", 0);
}
