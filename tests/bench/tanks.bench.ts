import { createMatch } from "brick-and-steel/sim";
import { Cell } from "../../src/tanks/sim/field.ts";
import { expect, test } from "../browser/game-page.ts";
import { LAST_STAGE, readStage, rehearse } from "../browser/rehearsal.ts";
import { countGlCalls, installAutopilot, measureEmptyPage, measureFrames } from "./frames.ts";

test.use({ viewport: { width: 1280, height: 720 } });

const STAGES = Array.from({ length: LAST_STAGE }, (_, index) => index + 1);
const FILLED = STAGES.map((stage) => readStage(stage).cells.filter((cell) => cell !== Cell.empty).length);
/** The densest stage. */
const STAGE = FILLED.indexOf(Math.max(...FILLED)) + 1;

test("tank battle: frames", async ({ game, page }) => {
  await page.addInitScript(countGlCalls);
  const empty = await measureEmptyPage(page);
  await page.addInitScript(installAutopilot, rehearse(STAGE, 1).inputs);
  const reachFrame = (frame) =>
    page.waitForFunction((wanted) => window.framesFlown >= wanted, frame, { polling: 250 });
  const row = ({ perSecond, mainThreadMs, mostCalls, newPrograms }) => ({
    "frames/s": +perSecond.toFixed(1),
    "share of empty": +(perSecond / empty.perSecond).toFixed(2),
    "main thread ms": +mainThreadMs.toFixed(2),
    "most draw calls": mostCalls,
    "shaders compiled": newPrograms,
  });
  const rows = { "empty WebGL page": row(empty) };

  for (const quality of ["low", "high"]) {
    for (const camera of ["classic", "tilted"]) {
      await page.goto(`/?game=tanks&stage=${STAGE}&seed=1&quality=${quality}&camera=${camera}`);
      await reachFrame(300);
      const { enemiesLeft } = await game.match();
      rows[`${quality}, ${camera}`] = row(await measureFrames(page, () => reachFrame(900)));
      expect(enemiesLeft - (await game.match()).enemiesLeft).toBeGreaterThanOrEqual(5);
    }
  }
  console.table(rows);
});

test("tank battle: headless", () => {
  const takes = STAGES.map((stage) => ({
    stage,
    inputs: rehearse(stage, 1).inputs.map((input) => [input]),
  }));
  const perSecond = (playTake) => {
    let ticks = 0;
    const start = performance.now();
    while (performance.now() - start < 3000) for (const take of takes) ticks += playTake(take);
    return Math.round((1000 * ticks) / (performance.now() - start));
  };
  const simulation = perSecond(({ stage, inputs }) => {
    const match = createMatch({ game: "tanks", stage, seed: 1 });
    for (const input of inputs) match.step(input);
    return inputs.length;
  });
  const baseline = perSecond(({ inputs }) => inputs.map((input) => JSON.parse(JSON.stringify(input))).length);
  console.table({
    "ticks a second": simulation,
    "baseline: inputs copied through JSON a second": baseline,
    ratio: +(simulation / baseline).toFixed(2),
  });
});
