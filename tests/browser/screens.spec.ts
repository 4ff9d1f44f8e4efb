import { expect, poll, skipDrawing, test } from "./game-page.ts";

test("one press starts play, on the display's own clock", async ({ game, page }) => {
  await skipDrawing(page);
  await game.open();
  await expect(game.button("Start")).toBeFocused();
  await page.keyboard.press("Enter");
  await game.reachTick(30);
  expect((await game.match()).bullets.filter(({ owner }) => owner === 1)).toEqual([]);
  await page.keyboard.press("Escape");
  await game.reach("paused");
  await page.keyboard.press("KeyP");
  await game.reach("play");
});

test("the keyboard alone sets the difficulty and opens Help, which has pictures", async ({ game, page }) => {
  await game.open("", { manual: true });
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Tab", "ArrowRight"])
    await page.keyboard.press(key);
  await expect(game.button("Difficulty: Hard")).toBeFocused();
  while (!(await game.button("Help").evaluate((button) => button === document.activeElement))) {
    await page.keyboard.press("KeyS");
  }
  await page.keyboard.press("Enter");
  const pictures = page.locator("canvas.portrait");
  await expect(pictures).toHaveCount(11);
  expect(new Set(await pictures.evaluateAll((all) => all.map((canvas) => canvas.toDataURL()))).size).toBe(11);
  await page.keyboard.press("Escape");
  await game.reach("menu");
});

test("Exit stops drawing and shows a goodbye where the window cannot close", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.close = () => (window.askedToClose = true);
    const { clear } = WebGL2RenderingContext.prototype;
    window.frames3d = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.frames3d++;
      clear.call(this, mask);
    };
  });
  await game.open("", { manual: true });
  await game.button("Full screen").click();
  await poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await game.button("Exit").click();
  await poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
  expect(await page.evaluate(() => window.askedToClose)).toBe(true);

  const drawn = await page.evaluate(() => window.frames3d);
  await game.ticks(30);
  expect(await page.evaluate(() => window.frames3d)).toBe(drawn);
  await game.button("Back to menu").click();
  await game.ticks(30);
  expect(await page.evaluate(() => window.frames3d)).toBeGreaterThan(drawn);
});

test("without WebGL2 the page says so, and what to do", async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText(/WebGL2 is needed.*hardware acceleration/);
});

test("the site works from a sub-path", async ({ game, page }) => {
  await page.route("/**", (route) => {
    const [, file] = /^\/games\/tanks\/(.*)/.exec(new URL(route.request().url()).pathname) ?? [];
    return file === undefined ? route.abort() : route.fulfill({ path: `dist/${file || "index.html"}` });
  });
  await skipDrawing(page);
  await page.goto("/games/tanks/");
  await expect(game.button("Start")).toBeVisible();
});
