import { DRAFT_KEY, paintedIn, textOfDraft } from "../support/drafts.ts";
import { expectAccessible } from "./access.ts";
import { expect, poll, test } from "./game-page.ts";
import { isBrick, readPixels } from "./pixels.ts";

const field = (page) => page.getByRole("application");

async function openEditor(game, page, query = "") {
  await game.open(query, { manual: true });
  await game.button("Editor").click();
  await field(page).waitFor();
  // Long enough for the camera to come to rest.
  await game.ticks(30);
  const showsWholeField = async () => {
    const { x, y, width, height } = await field(page).boundingBox();
    const floor = (await readPixels(page)).find((red, green, blue) => red + green + blue < 60);
    return (
      floor.count > 0 &&
      floor.left >= x &&
      floor.top >= y &&
      floor.right <= x + width &&
      floor.bottom <= y + height
    );
  };
  await poll(showsWholeField, "The field lies clear of the panel.").toBe(true);
}

async function shape(page) {
  return paintedIn(textOfDraft(await page.evaluate((key) => localStorage.getItem(key), DRAFT_KEY))).shape;
}

/** A point in the window, by its distance from the middle of the field in shares of the field's shorter side. */
async function pointAt(page, east, south) {
  const { x, y, width, height } = await field(page).boundingBox();
  const side = Math.min(width, height);
  return { x: Math.round(x + width / 2 + east * side), y: Math.round(y + height / 2 + south * side) };
}

/** Whether the picture has brick at each point. It is what the player sees, so it asks the game nothing. */
async function bricksAt(page, ...points) {
  const { find } = await readPixels(page, 50);
  return points.map(
    ({ x, y }) => find(isBrick, { left: x - 4, right: x + 4, top: y - 4, bottom: y + 4 }).count > 0,
  );
}

for (const camera of ["classic", "tilted"]) {
  test(`the mouse paints and erases what is under it in the ${camera} camera`, async ({ game, page }) => {
    await openEditor(game, page, `camera=${camera}`);
    const [from, middle, to, aside] = await Promise.all(
      [
        [-0.25, -0.15],
        [0, 0],
        [0.25, 0.15],
        [0.2, -0.15],
      ].map((offset) => pointAt(page, ...offset)),
    );
    const drag = async () => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(aside.x, aside.y);
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    };
    const bricks = async () => {
      await page.mouse.move(0, 0);
      // Debris is brick too.
      await game.ticks(45);
      return bricksAt(page, from, middle, to, aside);
    };

    await drag();
    expect(await bricks()).toEqual([true, false, true, true]);
    await page.keyboard.press("Control+z");
    expect(await bricks()).toEqual([false, false, false, false]);
    await game.button("Line").click();
    await drag();
    expect(await bricks()).toEqual([true, true, true, false]);

    await game.button("Box").click();
    await drag();
    expect((await shape(page)).join("")).toMatch(/^#{80,}$/);
    await page.mouse.click(middle.x, middle.y, { button: "right" });
    expect((await shape(page)).join("").replaceAll("#", "")).toBe("....");
  });
}

test("the editor passes axe while it warns", async ({ game, page }) => {
  await game.open("", { manual: true });
  await game.button("Editor").click();
  await field(page).waitFor();
  // Fills the field with water.
  for (const key of ["ArrowUp", "Digit3", "KeyF", "Space"]) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toContainText("cuts an entry off");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a finger paints, a palm does not, and the page keeps still", async ({ game, page, context }) => {
    await openEditor(game, page);
    const [from, to, palm] = await Promise.all(
      [
        [-0.25, -0.2],
        [-0.25, 0.2],
        [0.25, 0],
      ].map((offset) => pointAt(page, ...offset)),
    );
    const devtools = await context.newCDPSession(page);
    // Stamped as a quick swipe, which must not cost the next tap.
    let timestamp = Date.now() / 1000;
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += 0.01) });
    await touch("touchStart", { id: 0, ...from });
    await touch("touchStart", { id: 1, ...palm });
    await touch("touchEnd", { id: 1, ...palm });
    await touch("touchMove", { id: 0, ...to });
    await touch("touchEnd");
    await expect(game.button("Undo")).toBeEnabled();
    expect(await bricksAt(page, from, to, palm)).toEqual([true, true, false]);
    expect((await shape(page)).join()).toMatch(/^(##,){9,}##$/);
    expect(await page.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);

    await game.button("Undo").tap();
    await game.button("Water").tap();
    await page.touchscreen.tap(palm.x, palm.y);
    await poll(() => shape(page)).toEqual(["~~", "~~"]);
    await expectAccessible(page);
    await game.button("Enemies").tap();
    await game.button("Back").waitFor();
    await expectAccessible(page);
  });
});
