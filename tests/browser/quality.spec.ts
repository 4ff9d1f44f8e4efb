import { downloadToPlay } from "./download.ts";
import { countGlCalls } from "./frames.ts";
import { expect, test } from "./game-page.ts";
import { readImage } from "./media.ts";
import { rehearse } from "./rehearsal.ts";

test.use({ viewport: { width: 480, height: 360 } });

const counts = (page) => page.evaluate(() => window.glCounts);

test("the first stage plays after at most 250 kB in 10 requests", async ({ game, page }) => {
  const { bytes, requests } = await downloadToPlay(game, page);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(250_000);
  expect(requests).toBeLessThanOrEqual(10);
});

for (const [preset, mostCalls] of [
  ["low", 16],
  ["medium", 16],
  ["high", 32],
]) {
  test(`a fight on ${preset} compiles no shader, and takes at most ${mostCalls} draw calls`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(countGlCalls);
    await game.start("seed=1&stage=12", preset);
    await game.ticks(1);
    const { programs } = await counts(page);
    const { inputs } = rehearse(12, 1);
    await game.perform(inputs.slice(0, 300));
    await page.keyboard.press("KeyC");
    await game.perform(inputs.slice(300, 600));
    expect((await game.match()).enemiesLeft).toBeLessThan(20);
    expect(programs).toBeGreaterThan(5);
    expect((await counts(page)).programs).toBe(programs);
    expect((await counts(page)).mostCalls).toBeLessThanOrEqual(mostCalls);
  });
}

test("a game that is paused or hidden draws nothing more", async ({ game, page }) => {
  await page.addInitScript(countGlCalls);
  await game.start();
  for (const stop of [() => page.keyboard.press("KeyP"), () => game.hideTab(true)]) {
    await game.ticks(30);
    await stop();
    await game.ticks(1);
    const { frames } = await counts(page);
    await game.ticks(120);
    expect((await counts(page)).frames).toBe(frames);
    await game.button("Resume").click();
    await game.ticks(1);
    expect((await counts(page)).frames).toBeGreaterThan(frames);
  }
});

test("a game played on low is filmed on high", async ({ game, page }) => {
  await game.start("seed=1&camera=tilted");
  await game.ticks(90);
  await page.keyboard.press("KeyV");
  await game.button("Pause the preview").click();
  const stills = [];
  for (const quality of ["Low", "Low", "High"]) {
    await game.choose("Quality", quality);
    stills.push((await readImage(page, (await game.save("Save PNG")).path, "image/png")).frames[0]);
  }
  const changed = (still) =>
    still.filter((value, at) => Math.abs(value - stills[0][at]) > 4).length / still.length;
  expect(changed(stills[1])).toBe(0);
  expect(changed(stills[2])).toBeGreaterThan(0.05);
});
