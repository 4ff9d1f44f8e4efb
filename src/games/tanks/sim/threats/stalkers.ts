// The sniper, the hovercraft and the phantom each find a line on a player, stop, give a warning and fire.
import { bulletsInFlight, fire } from "../combat/firing.ts";
import { fireAtWill, roam } from "../control/roaming.ts";
import type { Direction } from "../direction.ts";
import type { TankEvent } from "../events.ts";
import { placeUnder } from "../movement/regions.ts";
import type { Tank, TankState } from "../state.ts";
import { endsOnBase, firingPlaces, type Range } from "./firing-line.ts";
import { countDown, enter, prepare, rest } from "./phases.ts";
import { brickAhead, DETOUR_TICKS, followRoute } from "./route.ts";

export interface Stalker {
  readonly range: Range;
  /** From the warning to the shot. */
  readonly aimTicks: number;
  readonly recoverTicks: number;
  readonly restTicks: number;
  /** Whether it also fires while it roams. */
  readonly firesAtWill?: boolean;
}

export const STALKERS = {
  sniper: { range: { least: 7, best: 16, longest: 24 }, aimTicks: 54, recoverTicks: 30, restTicks: 60 },
  hover: {
    range: { least: 4, best: 5, longest: 8 },
    aimTicks: 22,
    recoverTicks: 10,
    restTicks: 100,
    firesAtWill: true,
  },
  phantom: { range: { least: 5, best: 6, longest: 9 }, aimTicks: 28, recoverTicks: 45, restTicks: 70 },
} as const satisfies Record<string, Stalker>;

const SEEK_TICKS = 420;
const DIG_TICKS = 16;

export function runStalker(state: TankState, tank: Tank, stalker: Stalker, events: TankEvent[]): void {
  const isDue = countDown(tank);
  switch (tank.phase) {
    case "seek":
      if (isDue) rest(state, tank, stalker.restTicks);
      else seek(state, tank, stalker, events);
      break;
    case "dig":
      if (!isDue) break;
      // Only at brick that is still there, so that no shot flies without a warning.
      if (brickAhead(state, tank).length > 0) fireIfLoaded(state, tank, events);
      enter(tank, "seek", SEEK_TICKS);
      break;
    case "prepare":
      if (!isDue) break;
      if (!endsOnBase(state, tank)) fireIfLoaded(state, tank, events);
      enter(tank, "recover", stalker.recoverTicks);
      break;
    case "recover":
      if (isDue) rest(state, tank, stalker.restTicks);
      break;
    default:
      if (isDue) enter(tank, "seek", SEEK_TICKS);
      else if (roam(state, tank) && stalker.firesAtWill) fireAtWill(state, tank, events);
  }
}

function seek(state: TankState, tank: Tank, stalker: Stalker, events: TankEvent[]): void {
  const aims = new Map<number, Direction>();
  const result = followRoute(state, tank, () => firingPlaces(state, stalker.range, aims));
  if (result === "brick") enter(tank, "dig", DIG_TICKS);
  else if (result === "stuck") rest(state, tank, DETOUR_TICKS);
  else if (result === "arrived") {
    tank.dir = aims.get(placeUnder(tank)) ?? tank.dir;
    prepare(state, tank, stalker.aimTicks, events);
  }
}

function fireIfLoaded(state: TankState, tank: Tank, events: TankEvent[]): void {
  if (bulletsInFlight(state, tank) === 0) fire(state, tank, events);
}
