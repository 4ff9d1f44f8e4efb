import { playStage } from "../support/played-stages.ts";
import { expect, poll, test } from "./game-page.ts";
import { isBlack, isInk, readPixels } from "./pixels.ts";

const WINDOW = { width: 640, height: 400 };
test.use({ viewport: WINDOW });

const isSnow = (red, green, blue) => red > 215 && green > 225 && blue > 245;
const shareOf = async (page, matches) => {
  const picture = await readPixels(page);
  return picture.find(matches).count / (picture.width * picture.height);
};
const canvasOf = (page) =>
  page.evaluate(() => (window.runFrame(0), document.querySelector("canvas").toDataURL()));

test("a world shows in the tilted camera, and in the classic one only when asked", async ({ game, page }) => {
  await game.start("seed=1&stage=11&camera=tilted");
  await poll(() => shareOf(page, isSnow)).toBeGreaterThan(0.1);
  await page.keyboard.press("KeyC");
  await game.ticks(40);
  expect(await shareOf(page, isSnow)).toBeLessThan(0.02);
  expect(await shareOf(page, isBlack)).toBeGreaterThan(0.05);

  await page.keyboard.press("KeyP");
  await game.button("Settings").click();
  await game.choose("Worlds in Classic", "On");
  const paused = await readPixels(page);
  expect(paused.find(isSnow).count).toBeGreaterThan(0.1 * paused.width * paused.height);
  expect(paused.find(isBlack).count).toBeLessThan(100);
});

test("the game plays on when its worlds cannot be loaded", async ({ game, page }) => {
  await page.route("**/build-world-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "throw 0" }),
  );
  await game.start("seed=1&stage=11&camera=tilted");
  await game.ticks(60);
  expect(await game.snapshot()).toMatchObject({ screen: "play", match: { tick: 60 } });
  expect(await shareOf(page, isSnow)).toBeLessThan(0.02);
  await expect(page.getByRole("alertdialog")).toHaveCount(0);
});

for (const camera of ["classic", "tilted"]) {
  test(`in the ${camera} camera, drawing only what changed gives the same picture as drawing it all`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => (window.drawsEveryFrame = true));
    await game.start(`seed=1&stage=12&camera=${camera}`);
    const context = await page.evaluate(() =>
      document.querySelector("canvas").getContext("webgl2").getContextAttributes(),
    );
    expect(context.preserveDrawingBuffer).toBe(true);
    if (camera === "tilted") await poll(() => shareOf(page, isSnow)).toBeGreaterThan(0.1);
    const { inputs } = playStage(12, 1, undefined, 600);
    for (let from = 0; from < 600; from += 200) {
      await game.perform(inputs.slice(from, from + 200));
      const inParts = await canvasOf(page);
      // A new size empties the canvas.
      for (const width of [WINDOW.width + 8, WINDOW.width]) {
        await page.setViewportSize({ ...WINDOW, width });
        await poll(async () => (await readPixels(page)).width).toBe(width);
      }
      await poll(async () => (await canvasOf(page)) === inParts).toBe(true);
    }
    expect((await game.match()).enemiesLeft).toBeLessThan(20);
  });
}

test("on slow frames auto draws the scene with fewer pixels, and the panel with all of its own", async ({
  game,
  page,
}) => {
  await game.start("seed=1", "auto");
  const panel = page.locator(".stage canvas").nth(1);
  expect(await shareOf(page, isInk)).toBeGreaterThan(0);
  await page.evaluate(() => {
    window.skipsDrawing = true;
    for (let frame = 0; frame < 70; frame++) window.runFrame(70);
    window.skipsDrawing = false;
  });
  expect((await readPixels(page)).width).toBe(0.6 * WINDOW.width);
  expect(await shareOf(page, isInk)).toBe(0);
  expect((await panel.boundingBox()).height).toBeCloseTo(await panel.evaluate(({ height }) => height), 1);

  await page.keyboard.press("KeyP");
  await game.button("Settings").click();
  await game.choose("Quality", "Low");
  await poll(async () => (await readPixels(page)).width).toBe(WINDOW.width);
  await expect(panel).toHaveCount(0);
});
