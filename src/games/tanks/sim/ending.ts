import type { TankEvent } from "./events.ts";
import { hasRuin } from "./field.ts";
import { laterRules } from "./later-rules.ts";
import { awardBonus } from "./rewards/score.ts";
import type { Ending, TankState } from "./state.ts";

const BASE_EXPLOSION_TICKS = 39;
/** How long the notice shows that one of several players is out. */
export const OUT_NOTICE_TICKS = 208;

/** Starts the ending once the result is known, and sets the outcome when the ending has played. */
export function settleOutcome(state: TankState, events: TankEvent[]): void {
  const outcome = result(state);
  if (!outcome) return;

  // A loss during a win's ending starts over, so that its own explosion plays too.
  if (state.ending?.outcome !== outcome) {
    const ticks = lengthOfEnding(state, outcome);
    state.ending = { outcome, ticks, ticksLeft: ticks };
    events.push({ type: "ending", tick: state.tick, outcome });
  } else if (--state.ending.ticksLeft === 0) {
    if (outcome === "won") awardBonus(state, events);
    state.outcome = outcome;
    events.push({ type: "ended", tick: state.tick, outcome });
  }
}

export function areControlsDead({ ending, rules }: TankState): boolean {
  return ending?.outcome === "lost" && ending.ticksLeft <= rules.gameOverTicks;
}

function result(state: TankState): Ending["outcome"] | undefined {
  if (hasRuin(state.cells) || state.players.every((player) => player.lives === 0)) return "lost";
  if (state.waves) return undefined;
  const enemiesLeft = state.plan ? laterRules.get().enemiesLeftOf(state) : state.enemiesLeft;
  return enemiesLeft === 0 ? "won" : undefined;
}

function lengthOfEnding(
  { rules, cells, wrecks, players, tick }: TankState,
  outcome: Ending["outcome"],
): number {
  if (rules.gameOverTicks === 0) return rules.endingTicks;
  if (outcome === "lost")
    return (hasRuin(cells) ? BASE_EXPLOSION_TICKS : rules.returnTicks) + rules.gameOverTicks;

  const quietTick = Math.max(tick, ...wrecks.map(({ untilTick }) => untilTick));
  const noticeIsUp = players.some(
    ({ outTick }) => outTick !== null && quietTick < outTick + rules.returnTicks + OUT_NOTICE_TICKS,
  );
  return quietTick - tick + (noticeIsUp ? rules.gameOverTicks : rules.endingTicks);
}
