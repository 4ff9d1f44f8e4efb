import { readFileSync } from "node:fs";
import { parseMap } from "../../src/games/defence/maps/read.ts";
import { RULES } from "../../src/games/defence/sim/rules.ts";
import { expect, poll, test } from "./game-page.ts";
import { readPixels, readWindow } from "./pixels.ts";
import { findCrosses } from "./slots.ts";

const readMap = (number) => parseMap(readFileSync(`levels/defence/0${number}.json`, "utf8"));

async function startMap(game, query) {
  await game.open(`game=defence&seed=1&${query}`, { manual: true });
  await game.button("Legend, 30").waitFor();
}

for (const [camera, width, height, deviceScaleFactor] of [
  ["classic", 1280, 720, 1],
  ["tilted", 1280, 720, 1],
  ["tilted", 390, 844, 2],
  ["classic", 844, 390, 1.5],
]) {
  test.describe(`at ${width} x ${height} from the ${camera} camera`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });
    test("a click builds on the slot under it", async ({ game, page }) => {
      await startMap(game, `camera=${camera}`);
      await game.button("Skip tips").click();
      const crosses = await findCrosses(page);
      expect(crosses).toHaveLength(readMap(1).slots.length);
      for (const [built, { x, y }] of crosses.entries()) {
        await page.mouse.click(x, y);
        expect((await game.match()).towers).toHaveLength(built + 1);
        if (built % 4 > 0) continue;
        const left = await findCrosses(page);
        expect(left.filter((cross) => Math.hypot(cross.x - x, cross.y - y) < 8)).toEqual([]);
      }
    });
  });
}

test.describe("by touch", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });
  test("neither a card nor the pause's bar hides any of the field", async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await startMap(game, "stage=13");
    await game.ticks(1);
    await game.button("Pause").tap();
    await expect(page.getByRole("region", { name: "Tip" })).toBeVisible();
    await game.button("Resume").waitFor();
    await page.evaluate(() => {
      // Any panel gets a layer of its own once it scrolls or moves.
      for (const panel of document.querySelectorAll("main > *")) panel.style.willChange = "transform";
      window.runFrame(0);
    });
    const field = await page.locator(".viewport").boundingBox();
    const seen = await readWindow(page, field);
    await page.locator("main").evaluate(({ style }) => (style.visibility = "hidden"));
    expect(seen.equals(await readWindow(page, field))).toBe(true);
  });

  test("a first tap shows range and figures, a second builds, and a refusal says why", async ({
    game,
    page,
  }) => {
    const [{ price, range }] = RULES.towers.rail.levels;
    const left = readMap(2).money - price;
    await startMap(game, "stage=2");
    const [one, other] = await findCrosses(page);
    const pale = async () =>
      (await readPixels(page)).find((red, green, blue) => Math.min(red, green, blue) > 225).count;
    const before = await pale();
    await game.button(`Rail, ${price}`).tap();
    await page.touchscreen.tap(one.x, one.y);
    await expect(page.getByRole("group", { name: "Tower", exact: true })).toContainText(
      new RegExp(`Range${range}.*Build ${price}`),
    );
    await poll(pale).toBeGreaterThan(before + 50);
    expect((await game.match()).towers).toEqual([]);
    await page.touchscreen.tap(one.x, one.y);
    expect(await game.match()).toMatchObject({ money: left, towers: [{ kind: "rail" }] });

    await page.touchscreen.tap(other.x, other.y);
    await page.getByRole("button", { name: /^Build/ }).tap();
    await expect(page.getByText("Not enough money.")).toBeVisible();
    // Within half a second, the next taps would count as the rest of those that fell on the same spots.
    await page.waitForTimeout(500);
    await page.touchscreen.tap(one.x, one.y);
    await page.getByRole("button", { name: /^Aim/ }).tap();
    expect((await game.match()).towers).toMatchObject([{ aim: "last" }]);
    await page.getByRole("button", { name: /^Sell/ }).tap();
    await page.getByRole("button", { name: /^Start wave/ }).tap();
    await game.ticks(5);
    expect(await game.match()).toMatchObject({
      money: left + Math.floor((price * RULES.refundPercent) / 100),
      towers: [],
      enemies: { length: 1 },
    });
  });
});
