import { createMatch } from "brick-and-steel/sim";
import { PRESETS } from "../../src/render/quality.ts";
import { Cell } from "../../src/tanks/sim/field.ts";
import { downloadToPlay } from "../browser/download.ts";
import { expect, test } from "../browser/game-page.ts";
import { LAST_STAGE, readStage, rehearse } from "../browser/rehearsal.ts";
import {
  countGlCalls,
  installAutopilot,
  measureAllocation,
  measureEmptyPage,
  measureFrames,
} from "../browser/frames.ts";

test.use({ viewport: { width: 1280, height: 720 } });

const STAGES = Array.from({ length: LAST_STAGE }, (_, index) => index + 1);
const FILLED = STAGES.map((stage) => readStage(stage).cells.filter((cell) => cell !== Cell.empty).length);
/** The densest stage. */
const STAGE = FILLED.indexOf(Math.max(...FILLED)) + 1;

/** Two other remakes in three.js, as measured in the same way. The manual's page on performance names them. */
const PEERS = {
  "frames/s": "2-4",
  "share of empty": 0.07,
  "main thread ms": "3.8-6.3",
  "most draw calls": "400-679",
};

test("tank battle: download", async ({ game, page }) => {
  const { bytes, requests } = await downloadToPlay(game, page);
  console.table({
    "Brick & Steel": { "kB, gzip": Math.round(bytes / 1000), requests },
    "3D peers": { "kB, gzip": "190-206", requests: "9-14" },
  });
});

test("tank battle: frames", async ({ game, page }) => {
  test.setTimeout(1_200_000);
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
  const rows = { "empty WebGL page": row(empty), "3D peers": PEERS };

  for (const quality of PRESETS) {
    for (const camera of ["classic", "tilted"]) {
      await page.goto(`/?game=tanks&stage=${STAGE}&seed=1&quality=${quality}&camera=${camera}`);
      await reachFrame(300);
      const { enemiesLeft } = await game.match();
      const drawing = row(await measureFrames(page, () => reachFrame(900)));
      expect(enemiesLeft - (await game.match()).enemiesLeft).toBeGreaterThanOrEqual(3);
      const bytes = await measureAllocation(page, () => reachFrame(1300));
      expect((await game.snapshot()).screen).toBe("play");
      rows[`${quality}, ${camera}`] = { ...drawing, "kB a frame": +(bytes / 1000).toFixed(1) };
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
