// The search for the plans in plans.json, and their playing. A key is such as "9 hard", "9 hard challenge" or "9 hard other".
import { scoreOf } from "../../../../src/games/defence/bot/attempt.ts";
import { planPlayer } from "../../../../src/games/defence/bot/plan.ts";
import { searchPlans } from "../../../../src/games/defence/bot/search.ts";
import { EFFORT_PER_SECOND, playTurn } from "../../../../src/games/defence/bot/turn.ts";
import { orderCodes } from "../../../../src/games/defence/order-codes.ts";
import { defenceSetup } from "../../../../src/games/defence/setup.ts";
import { TOWER_KINDS } from "../../../../src/games/defence/sim/rules.ts";
import { create } from "../../../../src/games/defence/sim/step.ts";

export function setupOf(key) {
  const [stage, difficulty, variant] = key.split(" ");
  return defenceSetup({ stage: Number(stage), difficulty, challenge: variant === "challenge", seed: 1 });
}

/** A plan's two habits, and then its orders as a replay has them. */
const textOf = ({ alarm, lastCalled, orders }) =>
  [alarm, lastCalled, ...orders.map((order) => orderCodes.encode(order))].join(" ");

export function planOf(text) {
  const [alarm, lastCalled, ...codes] = text.split(" ").map(Number);
  return { alarm, lastCalled, orders: codes.map((code) => orderCodes.decode(code)) };
}

export function playToEnd(state, player) {
  while (state.outcome === "playing") playTurn(state, player(state));
  return state;
}

/** `main` is the kind of tower that dealt the most, and `used` names the kinds and specialists that were bought. */
export function playPlan(key, text) {
  const state = create(setupOf(key));
  if (/hard( other)?$/.test(key)) state.dealt = {};
  const { outcome, lives, towers, dealt = {} } = playToEnd(state, planPlayer(planOf(text)));
  const dealtBy = (kind) =>
    Object.entries(dealt).reduce((sum, [source, damage]) => sum + (source.startsWith(kind) ? damage : 0), 0);
  const [main] = TOWER_KINDS.toSorted((one, other) => dealtBy(other) - dealtBy(one));
  const used = new Set(towers.flatMap(({ kind, specialist }) => (specialist ? [kind, specialist] : [kind])));
  return { outcome, lives, main, used: [...used].sort() };
}

function search(setup, options) {
  const steps = searchPlans(setup, { seed: setup.mapNumber, ...options });
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

const without = (setup, barred) => ({ ...setup, towers: TOWER_KINDS.filter((kind) => kind !== barred) });

/** No small change takes out every tower of a kind, so the search then tries to do without each in turn. */
function bestPlan(setup, known) {
  let best = search(setup, { effort: 7 * EFFORT_PER_SECOND, known });
  for (const kind of TOWER_KINDS) {
    if (!best.end.state.towers.some((tower) => tower.kind === kind)) continue;
    const other = search(without(setup, kind), { effort: 2 * EFFORT_PER_SECOND, known: [best.plan] });
    if (scoreOf(other.end) >= scoreOf(best.end)) best = other;
  }
  return best.plan;
}

/** Each search starts from the kept plan, and from that of a harder one. Easy needs none, since the newcomer wins it. */
export function searchMap(stage, kept) {
  const plans = {};
  const knownOf = (...texts) => texts.filter(Boolean).map(planOf);
  const findWin = (name, from, setup = setupOf(`${stage} ${name}`)) => {
    const known = knownOf(kept[`${stage} ${name}`], plans[`${stage} ${from}`]);
    const { plan } = search(setup, { effort: 40 * EFFORT_PER_SECOND, enoughLives: 1, known });
    plans[`${stage} ${name}`] = textOf(plan);
  };
  const hard = `${stage} hard`;
  plans[hard] = textOf(bestPlan(setupOf(hard), knownOf(kept[hard])));
  findWin("hard other", "hard", without(setupOf(hard), playPlan(hard, plans[hard]).main));
  findWin("normal", "hard");
  findWin("hard challenge", "hard");
  findWin("normal challenge", "hard challenge");
  findWin("easy challenge", "normal challenge");
  return plans;
}
