import type { Danger } from "../../../engine/audio/soundtrack.ts";
import { CELL } from "../sim/field.ts";
import type { TankState } from "../sim/state.ts";
import { COUNTDOWN_TICKS, CRUMBLE_TICK, type Round, ROUNDS_TO_WIN } from "../sim/versus/round.ts";
import { BASES, rivalOf } from "../sim/versus/teams.ts";

/** In cells. */
const AT_THE_BASE = 7;
const NEAR_THE_BASE = 13;

/** A tank at the other base is the worst. Short of that, it takes two of: a tank near it, match point, no walls. */
export function dangerOfRound({ tanks, tick }: TankState, { standing }: Round): Danger {
  let nearest = Infinity;
  for (const { x, y, team = 0 } of tanks) {
    const { column, row } = BASES[rivalOf(team)];
    nearest = Math.min(nearest, Math.hypot(x / CELL - column, y / CELL - row));
  }
  const threats =
    Number(nearest < NEAR_THE_BASE) +
    Number(standing.wins.includes(ROUNDS_TO_WIN - 1)) +
    Number(tick >= CRUMBLE_TICK - COUNTDOWN_TICKS);
  return nearest < AT_THE_BASE || threats >= 2 ? 2 : threats === 1 ? 1 : 0;
}
