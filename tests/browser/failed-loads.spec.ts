import { alertOf, allowErrors, pressInAlert } from "./alerts.ts";
import { expect, skipDrawing, test } from "./game-page.ts";

/** Fails the requests that match, until the function that it returns is called. */
async function block(page, pattern) {
  allowErrors(page);
  await page.route(pattern, (route) => route.abort());
  return () => page.unroute(pattern);
}

test.describe("a part that fails to load", () => {
  for (const [part, pattern] of [
    ["script", /editor-.*\.js/],
    ["shared script", /roster-.*\.js/],
    ["style sheet", /\.css$/],
  ]) {
    test(`is tried again in place: the editor's ${part}`, async ({ game, page }) => {
      await game.open("", { manual: true });
      const unblock = await block(page, pattern);
      await game.button("Editor").click();
      await pressInAlert(page, "Try again");
      await expect(alertOf(page, "Still cannot load")).toBeVisible();
      await unblock();
      await page.keyboard.press("Enter");
      await expect(game.button("Test")).toBeVisible();
      await expect(page.locator(".editor-field")).toHaveCSS("cursor", "crosshair");
      await expect(alertOf(page)).toBeHidden();
    });
  }

  test("can be given up, and asked for again", async ({ game, page }) => {
    await game.open("", { manual: true });
    const unblock = await block(page, /load-defence-.*\.js/);
    await game.button("Tower defence").click();
    await expect(alertOf(page, "Cannot load")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByText("Cannot open the tower defence.")).toBeVisible();
    await game.reach("menu");
    await unblock();
    await game.button("Tower defence").click();
    await expect(page.locator(".sheet:not(.loading, .menu)")).toBeVisible();
    await game.reach("maps");
  });

  test("is not asked for again by each of a clip's choices", async ({ game, page }) => {
    await game.start();
    await game.ticks(90);
    await block(page, /video-.*\.js/);
    await page.keyboard.press("KeyV");
    await pressInAlert(page, "Cancel");
    await game.choose("Shape", "Square");
    expect((await game.save("Save PNG")).name).toMatch(/\.png$/);
    await expect(alertOf(page)).toBeHidden();
  });

  test("before the game starts: the language", async ({ game, page }) => {
    const unblock = await block(page, /chinese-.*\.js/);
    await skipDrawing(page);
    await page.goto("/?quality=low&lang=zh");
    await expect(alertOf(page, "Cannot load")).toBeVisible();
    await unblock();
    await pressInAlert(page, "Try again");
    await expect(game.button("设置")).toBeVisible();
  });

  test("is fetched by a reload, after which the run is there to continue", async ({ game, page }) => {
    await game.start();
    await game.ticks(90);
    const before = await game.match();
    const unblock = await block(page, /video-.*\.js/);
    await page.keyboard.press("KeyV");
    await pressInAlert(page, "Try again");
    await expect(alertOf(page, "Still cannot load")).toBeVisible();
    await unblock();
    await pressInAlert(page, "Reload");
    await page.getByRole("button", { name: "Continue" }).click();
    await game.reach("paused");
    expect(await game.match()).toEqual(before);
    await page.keyboard.press("KeyV");
    await expect(page.locator(".terms")).toContainText(/MP4|WebM/);
  });
});
