import { Cell } from "../../src/games/tanks/sim/field.ts";
import { downloadToPlay } from "../browser/download.ts";
import { expect, test } from "../browser/game-page.ts";
import { installDrawingSwitch } from "../browser/page-scripts.ts";
import { LAST_STAGE, readStage, playStage } from "../support/played-stages.ts";
import {
  countGlCalls,
  installInputPlayback,
  measureAllocation,
  measureEmptyPage,
  measureFrames,
} from "../browser/frames.ts";

const WINDOW = { width: 1280, height: 720 };
test.use({ viewport: WINDOW });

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

test("tank battle: download", { tag: "@quick" }, async ({ game, page }) => {
  const { bytes, requests } = await downloadToPlay(game, page);
  console.table({
    "Brick & Steel": { "kB, gzip": Math.round(bytes / 1000), requests },
    "3D peers": { "kB, gzip": "190-206", requests: "9-14" },
  });
});

const rowOf = ({ perSecond, mainThreadMs, mostCalls, newPrograms }, empty) => ({
  "frames/s": +perSecond.toFixed(1),
  "share of empty": +(perSecond / empty.perSecond).toFixed(2),
  "main thread ms": +mainThreadMs.toFixed(2),
  "most draw calls": mostCalls,
  "shaders compiled": newPrograms,
});

/** Plays the bot's fight a tick a frame, and measures `frames` of it in each camera and at each quality. */
async function measureFight({ game, page }, framesAt) {
  await page.addInitScript(countGlCalls);
  const empty = await measureEmptyPage(page);
  await page.addInitScript(installInputPlayback, playStage(STAGE, 1).inputs);
  const reachFrame = (frame) =>
    page.waitForFunction((wanted) => window.framesPlayed >= wanted, frame, { polling: 250 });
  const startAgain = async (camera) => {
    await page.keyboard.press("KeyP");
    if ((await game.snapshot()).camera !== camera) await page.keyboard.press("KeyC");
    await page.evaluate(() => window.restartPlayback());
    await game.button("Menu").click();
    await game.button("Start").click();
  };
  const rows = { "empty WebGL page": rowOf(empty, empty), "3D peers": PEERS };

  // Steady play is that of compiled code, so some of it goes first, in a small window to save time.
  await page.setViewportSize({ width: 400, height: 300 });
  await page.goto(`/?game=tanks&stage=${STAGE}&seed=1&quality=low&camera=tilted`);
  await reachFrame(1800);

  for (const [quality, frames] of Object.entries(framesAt)) {
    await page.keyboard.press("KeyP");
    await game.button("Settings").click();
    await game.choose("Quality", new RegExp(quality, "i"));
    await page.keyboard.press("Escape");
    await game.button("Resume").click();
    for (const camera of ["classic", "tilted"]) {
      await page.setViewportSize({ width: 400, height: 300 });
      await startAgain(camera);
      await reachFrame(190);
      await page.setViewportSize(WINDOW);
      await reachFrame(200);
      const { enemiesLeft } = await game.match();
      const drawing = rowOf(await measureFrames(page, () => reachFrame(200 + frames)), empty);
      const bytes = await measureAllocation(page, () => reachFrame(200 + 1.5 * frames));
      expect(enemiesLeft - (await game.match()).enemiesLeft).toBeGreaterThanOrEqual(frames / 120);
      rows[`${quality}, ${camera}`] = { ...drawing, "kB a frame": +(bytes / 1000).toFixed(1) };
    }
  }
  console.table(rows);
}

test("tank battle: frames on low", { tag: "@quick" }, ({ game, page }) =>
  measureFight({ game, page }, { low: 600 }),
);

test("tank battle: frames on medium and high", ({ game, page }) => {
  test.setTimeout(1_800_000);
  return measureFight({ game, page }, { medium: 600, high: 240 });
});

test("tank battle: draw calls on high", { tag: "@quick" }, async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 240 });
  await page.addInitScript(installDrawingSwitch);
  await page.addInitScript(countGlCalls);
  await game.start(`seed=1&stage=${STAGE}&camera=tilted`, "high");
  await game.perform(playStage(STAGE, 1).inputs.slice(0, 800));
  console.table({ "most draw calls": await page.evaluate(() => window.glCounts.mostCalls) });
});

test("tank battle: frames on auto", { tag: "@quick" }, async ({ game, page }) => {
  await page.addInitScript(countGlCalls);
  const empty = await measureEmptyPage(page);
  // Auto goes by the real time of frames, to which recorded keys cannot keep. So the bot fights, as a teammate.
  await page.addInitScript(() =>
    localStorage.setItem("brick-and-steel.settings", JSON.stringify({ version: 1, crew: "bot" })),
  );
  const rows = {};
  for (const camera of ["classic", "tilted"]) {
    await page.goto(`/?game=tanks&stage=${STAGE}&seed=1&quality=auto&camera=${camera}`);
    await game.reach("play");
    await game.reachTick(400);
    const drawing = await measureFrames(page, () => game.reachTick(900));
    expect((await game.match()).enemiesLeft).toBeLessThan(20);
    const resolution = await page.evaluate(() => document.querySelector("canvas").width / innerWidth);
    rows[`auto, ${camera}`] = { ...rowOf(drawing, empty), resolution };
  }
  console.table(rows);
});
