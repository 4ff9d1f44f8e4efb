// A player who is out presses fire, and comes back on a partner's spare life.
import type { TankEvent } from "./events.ts";
import { entryIn } from "./seats.ts";
import type { PlayerInput, TankState } from "./state.ts";

/** A button that was down when the last tank fell counts as a press only after this long. */
const HOLD_TICKS = 60;

/** The seat that would lend to this one now, or -1. It has most lives. Of equals it is the last, where bots mostly sit. */
export function lenderTo({ rules, players, ending }: TankState, seat: number): number {
  if (!rules.borrowsLives || ending || players[seat]?.lives !== 0) return -1;
  const most = Math.max(...players.map(({ lives }) => lives));
  return most > 1 ? players.findLastIndex(({ lives }) => lives === most) : -1;
}

/** Comes before the inputs are applied. One life is lent in a tick, so that a bot knows whose it takes. */
export function borrowLife(
  state: TankState,
  inputs: readonly (PlayerInput | undefined)[],
  events: TankEvent[],
): void {
  const { players, tick } = state;
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat];
    if (player?.lives !== 0 || inputs[seat]?.fire !== true) continue;
    if (player.fireHeld && tick < (player.outTick ?? 0) + HOLD_TICKS) continue;
    const from = lenderTo(state, seat);
    const lender = players[from];
    if (!lender) return;

    lender.lives--;
    player.lives = 1;
    player.outTick = null;
    player.returnTicks = state.rules.returnTicks;
    const { column, row } = entryIn(state, seat);
    events.push({ type: "lifeBorrowed", tick, seat, from, x: column + 1, y: row + 1 });
    return;
  }
}
