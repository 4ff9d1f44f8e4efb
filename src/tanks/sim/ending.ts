import type { TankEvent } from "./events.ts";
import { isBaseRuined } from "./hits.ts";
import type { Ending, TankState } from "./state.ts";

/** Starts the ending once the result is known, and sets the outcome when the ending has played. */
export function settleOutcome(state: TankState, events: TankEvent[]): void {
  const outcome = result(state);
  if (!outcome) return;

  // A loss during a win's ending starts over, so that its own explosion plays too.
  if (state.ending?.outcome !== outcome) {
    state.ending = { outcome, ticks: state.rules.endingTicks, ticksLeft: state.rules.endingTicks };
    events.push({ type: "ending", tick: state.tick, outcome });
  } else if (--state.ending.ticksLeft === 0) {
    state.outcome = outcome;
    events.push({ type: "ended", tick: state.tick, outcome });
  }
}

function result(state: TankState): Ending["outcome"] | undefined {
  if (isBaseRuined(state) || state.players.every((player) => player.lives === 0)) return "lost";
  return state.enemiesLeft === 0 ? "won" : undefined;
}
