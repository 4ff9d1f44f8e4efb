// A random player misuses the real shell, and two rules are checked after each thing that they do:
// nothing that they have earned goes without their say-so, and a second press never works another control.
import { expect, test } from "vitest";
import { createRandom, pick } from "../../../src/engine/core/random.ts";
import { restartRandomIds } from "../harness/random-ids.ts";
import { openTab } from "../harness/tab.ts";
import { ACTIONS } from "./actions.ts";
import { watchBelongings } from "./belongings.ts";

const SEEDS = [1, 2, 3, 4, 5, 6];
const STEPS = 400;
const CRASH_COST_TICKS = 15 * 60;
const WEIGHTED = Object.entries(ACTIONS).flatMap(([name, [weight, act]]) =>
  Array(weight).fill({ name, act }),
);

/** A lost match plays on for a moment. */
const isOver = (match) =>
  Boolean(match) &&
  (match.outcome !== "playing" ||
    match.base === "ruined" ||
    match.players?.every(({ lives }) => lives === 0));

function lossesBetween(before, after, { mayDelete, matchEnded }) {
  const gone = (kind) => [...before[kind].keys()].filter((id) => !after[kind].has(id));
  const endedRuns = gone("runs").filter((id) => before.runs.get(id).position > 0);
  const keptReplays = gone("replays").filter(
    (id) => before.replays.get(id).pinned || before.replays.get(id).imported,
  );
  const shorter = (kind, field) =>
    [...before[kind]]
      .filter(([id, old]) => after[kind].get(id)?.[field] < old[field])
      .map(([id]) => `shorter ${kind} ${id}`);
  return [
    ...endedRuns.slice(Number(mayDelete || matchEnded)).map((id) => `run ${id}`),
    ...keptReplays.slice(Number(mayDelete)).map((id) => `replay ${id}`),
    ...(mayDelete ? [] : gone("stages").map((id) => `stage ${id}`)),
    ...shorter("runs", "position"),
    ...shorter("replays", "ticks"),
    ...[...before.records].filter(([key, best]) => !(after.records.get(key) >= best)).map(([key]) => key),
  ];
}

/** Whether a crash now would cost more play than it may. */
function isAtRisk(tab, { runs }, isEditorTest) {
  const { screen, match } = tab.snapshot();
  if (screen !== "play" || isEditorTest || isOver(match) || tab.css(".practice").all().length > 0)
    return false;
  // A map on which nothing has been built or sent holds no progress. The first map sends its own waves.
  const hasSentNothing = match.stage === 1 || match.enemies?.length === 0;
  if (match.tick <= CRASH_COST_TICKS || (match.towers?.length === 0 && hasSentNothing)) return false;
  return ![...runs.values()].some(
    ({ game, tick }) => game === match.game && tick >= match.tick - CRASH_COST_TICKS,
  );
}

test.each(SEEDS)("walk %i loses nothing, and misreads no second press", async (seed) => {
  const random = createRandom(seed);
  restartRandomIds(-seed);
  const walk = { random, tab: await openTab(), dataFiles: [] };
  const readBelongings = watchBelongings();
  const [story, done, deleted, inEditor] = [[], new Set(), new Set(), new Set()];
  let before = await readBelongings();

  while (story.length < STEPS) {
    const { name, act } = pick(random, WEIGHTED);
    const from = walk.tab.snapshot();
    const mayDelete =
      ["click", "doubleClick", "key"].includes(name) && walk.tab.css(".danger").all().length > 0;
    walk.secondClick = undefined;
    const what = await act(walk).catch((cause) => {
      throw new Error(`${name} failed after:\n${story.slice(-12).join("\n")}`, { cause });
    });
    if (what === undefined) continue;
    story.push(`${from.screen}: ${name} ${what}`);
    done.add(name);
    const lately = story.slice(-12).join("\n");
    const { screen, match } = walk.tab.snapshot();
    if (screen === "editor") inEditor.add(walk.tab);
    if (screen === "menu") inEditor.delete(walk.tab);

    const after = await readBelongings();
    const matchEnded = isOver(match) || isOver(from.match);
    expect(lossesBetween(before, after, { mayDelete, matchEnded }), lately).toEqual([]);
    expect(isAtRisk(walk.tab, after, inEditor.has(walk.tab)), lately).toBe(false);

    if (name === "import") deleted.clear();
    expect(
      [...deleted].filter((id) => after.replays.has(id)),
      lately,
    ).toEqual([]);
    if (mayDelete && from.screen === "replays" && !walk.freeStorage)
      for (const id of before.replays.keys()) if (!after.replays.has(id)) deleted.add(id);

    if (walk.secondClick)
      expect(
        walk.pressed.filter((each) => each !== walk.secondClick.first),
        lately,
      ).toEqual([]);
    before = after;
  }
  expect([...done].sort()).toEqual(Object.keys(ACTIONS).sort());
  expect(before.runs.size).toBeGreaterThan(2);
});
