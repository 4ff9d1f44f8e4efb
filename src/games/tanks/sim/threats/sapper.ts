// The sapper has no gun. It drills its way to the base, sets a charge, and backs off until that is gone.
import { roam } from "../control/roaming.ts";
import type { TankEvent } from "../events.ts";
import { BASE, Cell, GRID, indexOf, WHOLE_BRICK } from "../field.ts";
import { enemySpeedOf } from "../kinds.ts";
import { placeUnder } from "../movement/regions.ts";
import type { Tank, TankState } from "../state.ts";
import { isBesideBase } from "./base-approach.ts";
import { hazardsOf, setCharge } from "./hazards.ts";
import { centreOf, countDown, enter, prepare, rest } from "./phases.ts";
import { brickAhead, driveToLine, firstStep, type Goals, isOnGrid } from "./route.ts";

const DRILL_TICKS = 36;
const PLANT_TICKS = 90;
const BACK_OFF_TICKS = 300;
/** It pushes at a tank in its way for this long, and then roams for as long. */
const PATIENCE_TICKS = 60;

const APPROACHES = [
  { column: BASE.column, row: BASE.row - 3, dir: "down" },
  { column: BASE.column - 3, row: BASE.row, dir: "right" },
  { column: BASE.column + 3, row: BASE.row, dir: "left" },
] as const;

export function runSapper(state: TankState, sapper: Tank, events: TankEvent[]): void {
  const isDue = countDown(sapper);
  switch (sapper.phase) {
    case "seek":
      if (isDue) rest(state, sapper, PATIENCE_TICKS);
      else seek(state, sapper, events);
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
      if (isDue && !isChargeTaken(state)) enter(sapper, "seek", PATIENCE_TICKS);
      else if (!sapper.phase) rest(state, sapper, PATIENCE_TICKS);
      else roam(state, sapper);
  }
}

function isChargeTaken(state: TankState): boolean {
  const isPlanting = ({ kind, phase }: Tank): boolean => kind === "sapper" && phase === "prepare";
  return hazardsOf(state, "charge").length > 0 || state.tanks.some(isPlanting);
}

function seek(state: TankState, sapper: Tank, events: TankEvent[]): void {
  if (isOnGrid(sapper)) {
    const open = APPROACHES.filter(({ column, row }) => isBesideBase(state.cells, column, row));
    const goals: Goals = new Map(open.map((place) => [indexOf(place), 0]));
    const step = firstStep(state, sapper, goals);
    if (!step || (step === "arrived" && isChargeTaken(state))) return rest(state, sapper, PATIENCE_TICKS);
    if (step === "arrived") {
      sapper.dir = open.find((place) => indexOf(place) === placeUnder(sapper))?.dir ?? sapper.dir;
      return prepare(state, sapper, PLANT_TICKS, events);
    }
    sapper.dir = step;
    if (brickAhead(state, sapper).length > 0) return enter(sapper, "dig", DRILL_TICKS);
  }
  if (driveToLine(state, sapper, enemySpeedOf(state.rules, sapper.kind)))
    enter(sapper, "seek", PATIENCE_TICKS);
}

function drill(state: TankState, sapper: Tank, events: TankEvent[]): void {
  const { cells, pieces, tick } = state;
  for (const [column, row] of brickAhead(state, sapper)) {
    cells[row * GRID + column] = Cell.empty;
    pieces[row * GRID + column] = WHOLE_BRICK;
    events.push({ type: "brickBroken", tick, dir: sapper.dir, x: column + 0.5, y: row + 0.5 });
  }
  enter(sapper, "seek", PATIENCE_TICKS);
}
