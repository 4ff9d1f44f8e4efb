// Climbs from the best plan so far by random changes, and now and then tries a wholly new one.
import { chance, createRandom, randomBelow } from "../../../engine/core/random.ts";
import type { DefenceSetup } from "../sim/state.ts";
import { create } from "../sim/step.ts";
import { advise, randomBias } from "./advice.ts";
import { type Attempt, type AttemptOptions, playAttempt, type Position, scoreOf } from "./attempt.ts";
import { changed, randomHabits } from "./changes.ts";
import { Forecast } from "./forecast.ts";
import type { Plan } from "./plan.ts";

export interface SearchOptions {
  /** It stops when this much is spent, even in the middle of a play. */
  readonly effort: number;
  readonly seed: number;
  /** Plans to try first. */
  readonly known?: readonly Plan[];
  /** It stops at a win with this many lives. Without it, it goes on looking for a better one. */
  readonly enoughLives?: number;
}

/** So many new plans come before any is changed. */
const FIRST_TRIES = 8;

/** It yields the effort of each small step, and returns the best attempt. */
export function* searchPlans(setup: DefenceSetup, options: SearchOptions): Generator<number, Attempt> {
  const { effort, known = [], enoughLives = Infinity } = options;
  const random = createRandom(options.seed);
  const forecast = new Forecast(setup);
  const start: Position = { state: create(setup), given: 0, depth: 0, safety: 0 };
  const dangers: number[] = [];
  let [spent, reported] = [0, 0];
  let best: Attempt | undefined;

  const nextPlan = (tries: number): Pick<AttemptOptions, "plan" | "parent"> => {
    const plan = known[tries];
    if (plan) return { plan };
    if (!best || tries < FIRST_TRIES || chance(random, 15))
      return { plan: { orders: [], ...randomHabits(random, setup) } };
    // Most changes go shortly before a leak, where they are also the cheapest to try.
    const { leaks, checkpoints, end } = best;
    const leak = leaks[randomBelow(random, leaks.length)];
    const before = checkpoints.find(({ state }) => leak && state.wave > leak.wave)?.given ?? end.given;
    const at = Math.max(0, before - 1 - randomBelow(random, 1 + randomBelow(random, before + 4)));
    const change = changed(best.plan, at, random, setup);
    return { plan: change.plan, parent: { attempt: best, shared: change.shared } };
  };

  for (let tries = 0; ; tries++) {
    const bias = randomBias(random, dangers);
    const toBeat = best?.end.state.outcome === "won" ? best.end : undefined;
    const turns = playAttempt({
      ...nextPlan(tries),
      start,
      extend(state) {
        const advice = advise(state, forecast, bias);
        spent += advice.effort;
        return advice.order;
      },
      givesUp: ({ state: { lives }, depth }) =>
        spent >= effort ||
        (toBeat !== undefined && lives < toBeat.state.lives + Number(depth > toBeat.depth)),
    });
    let turn = turns.next();
    for (; !turn.done; turn = turns.next()) {
      spent += turn.value;
      yield spent - reported;
      reported = spent;
    }
    const attempt = turn.value;
    // A play that ends at once must still bring the search nearer to its end.
    spent += 1000;
    const hasEnded = attempt.end.state.outcome !== "playing";
    if (!best || (hasEnded && scoreOf(attempt.end) >= scoreOf(best.end))) best = attempt;
    const { outcome, lives } = best.end.state;
    if (spent >= effort || (outcome === "won" && lives >= enoughLives)) return best;
    noteDangers(dangers, forecast, attempt);
  }
}

/** Later advice pays more heed to the groups that got through, and slowly forgets them again. */
function noteDangers(dangers: number[], { waves }: Forecast, { leaks }: Attempt): void {
  for (const threats of waves) {
    const leaked = leaks.filter(({ wave }) => wave === threats[0]?.wave);
    for (const { index, kind } of threats) {
      const danger = dangers[index] ?? 1;
      const isToBlame = leaked.some((leak) => leak.kind === kind);
      dangers[index] = isToBlame ? Math.min(4, danger + 0.3) : 1 + 0.95 * (danger - 1);
    }
  }
}
