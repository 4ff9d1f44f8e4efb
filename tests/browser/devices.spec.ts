import { createMatch } from "brick-and-steel/sim";
import { expect, test } from "./game-page.ts";
import { BUTTONS, mockPads, setPad, steerTo, tap } from "./pad.ts";
import { photograph } from "./pixels.ts";
import { shortestRehearsal } from "./rehearsal.ts";

const players = async (game) => (await game.match()).tanks.filter(({ side }) => side === "player");

for (const rules of ["standard", "arcade"]) {
  test(`two players steer and fire at once under the ${rules} rules`, async ({ game, page }) => {
    await game.start(`seed=1&players=2&rules=${rules}`);
    const match = createMatch({ game: "tanks", stage: 1, seed: 1, players: 2, rules });
    for (const key of ["KeyA", "ArrowRight", "Enter"]) await page.keyboard.down(key);
    await game.ticks(75);
    for (let tick = 0; tick < 75; tick++) match.step([{ move: "left" }, { move: "right", fire: true }]);
    expect(await game.match()).toEqual(match.snapshot());
    expect(await players(game)).toMatchObject([{ dir: "left" }, { dir: "right" }]);
  });
}

test("the bot takes the second seat, and its score is no record", async ({ game, page }) => {
  await game.open("seed=1&difficulty=easy", { manual: true });
  await game.button("Players: 1 player").click();
  await game.button("Players: 2 players").click();
  await game.button("Start").click();
  await game.reach("play");
  await game.ticks(600);
  expect((await game.match()).players).toMatchObject([{ score: 0 }, { score: expect.any(Number) }]);
  expect((await game.match()).players[1].score).toBeGreaterThan(0);
  await page.keyboard.press("KeyP");
  await game.button("Menu").click();
  await expect(page.getByText("High score")).toHaveCount(0);
});

test.describe("gamepads", () => {
  test.beforeEach(({ page }) => mockPads(page));

  test("one goes from the menu to a pause, a clip and back, and pulling it out pauses", async ({
    game,
    page,
  }) => {
    await game.open("seed=1", { manual: true });
    await setPad(page, 0, {});
    await tap(page, "down", "right");
    await expect(page.getByRole("radio", { name: /Arcade/ })).toBeChecked();
    await tap(page, "left", "up", "A");
    await game.reach("play");

    await setPad(page, 0, { axes: [-0.25, 0.1] });
    await game.ticks(10);
    expect(await game.player()).toMatchObject({ x: 8, dir: "up" });
    await setPad(page, 0, { axes: [-0.9, 0.3], button: BUTTONS.A });
    await game.ticks(10);
    expect(await game.player()).toMatchObject({ x: 7, dir: "left" });
    expect((await game.match()).bullets).toContainEqual(expect.objectContaining({ dir: "left" }));
    await setPad(page, 0, {});
    await tap(page, "Y", "start");
    expect(await game.snapshot()).toMatchObject({ screen: "paused", camera: "tilted" });

    await steerTo(page, game.button("Clip"), "down");
    await tap(page, "A");
    await steerTo(page, page.getByRole("radio", { name: "On", exact: true }), "left");
    await tap(page, "right");
    await expect(page.getByRole("radio", { name: "Off" })).toBeChecked();
    await tap(page, "B", "B");
    await game.reach("play");
    await setPad(page, 0, null);
    await game.reach("paused");
  });

  test("two drive a tank each, and rumble when the base falls", async ({ game, page }) => {
    await game.start("seed=1&players=2");
    for (const index of [0, 1]) await setPad(page, index, {});
    await setPad(page, 0, { button: BUTTONS.left });
    await setPad(page, 1, { axes: [1, 0] });
    await game.ticks(10);
    expect(await players(game)).toMatchObject([{ x: 7 }, { x: 17 }]);
    await setPad(page, 1, { axes: [-1, 0], button: BUTTONS.A });
    await game.ticks(60);
    expect(await page.evaluate(() => window.rumbles)).toEqual([
      [0, 600],
      [1, 600],
    ]);
  });

  test("one plays the tower defence, and rebinds its own button", async ({ game, page }) => {
    await game.open("", { manual: true });
    await setPad(page, 0, {});
    await steerTo(page, game.button("Tower defence"), "down");
    await tap(page, "A");
    await expect(page.getByRole("button", { name: /First Watch/ })).toBeFocused();
    await tap(page, "A");
    await expect(game.button("OK")).toBeFocused();
    await game.ticks(1);
    await tap(page, "down", "RB", "A");
    await game.reach("play");
    await tap(page, "A", "X", "RT");
    await game.ticks(40);
    expect(await game.match()).toMatchObject({
      towers: [{ kind: "rattler", level: 2, aim: "last" }],
      enemies: { length: 1 },
    });

    await tap(page, "start");
    await steerTo(page, game.button("Settings"), "right");
    await tap(page, "A");
    await game.button("Camera, Gamepad: Y").focus();
    await tap(page, "A", "B");
    await expect(game.button("Camera, Gamepad: B")).toBeFocused();
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a stage is won with two thumbs", async ({ game, page, context }) => {
    const { seed, inputs, end } = shortestRehearsal(1, ({ outcome }) => outcome === "won");
    await game.start(`seed=${seed}`);
    const [pad, trigger] = await Promise.all(
      ["Steer", "Fire"].map((name) => page.getByRole("img", { name }).boundingBox()),
    );
    const at = ({ x, y, width }, [east, south] = [0, 0]) => ({
      x: x + width * (0.5 + east / 3),
      y: y + width * (0.5 + south / 3),
    });
    const ways = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };
    const devtools = await context.newCDPSession(page);
    const touch = (type, point) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });

    // The thumb on the pad stays down and slides, while the other taps.
    await touch("touchStart", { id: 0, ...at(pad) });
    let [held, ticks] = [{ move: undefined, fire: false }, 0];
    for (const { move, fire = false } of inputs) {
      if (move !== held.move || fire !== held.fire) {
        await game.ticks(ticks);
        if (move !== held.move) {
          await touch("touchMove", { id: 0, ...at(pad, ways[move]) });
          await page.waitForFunction(
            (way) => document.querySelector(".steering .held")?.classList[0] === way,
            move,
            { polling: 5 },
          );
        }
        if (fire !== held.fire) await touch(fire ? "touchStart" : "touchEnd", { id: 1, ...at(trigger) });
        [held, ticks] = [{ move, fire }, 0];
      }
      ticks++;
    }
    await game.ticks(ticks);
    expect(await game.snapshot()).toMatchObject({ screen: "cleared", match: end });
    expect(await page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())])).toEqual([
      1,
      0,
      "",
    ]);
  });

  for (const [width, height, insets] of [
    [390, 844, { top: 47, bottom: 34, left: 0, right: 0 }],
    [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
  ]) {
    test(`at ${width} x ${height} the controls keep off the field and the notch`, async ({
      game,
      page,
      context,
    }) => {
      await page.setViewportSize({ width, height });
      await (await context.newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
      await game.start();
      const field = (await photograph(page)).find((red, green, blue) => red + green + blue < 60);
      expect(field.right - field.left).toBeGreaterThan(290);
      for (const control of await page.locator(".touch > div, .toolbar button").all()) {
        const { x, y, width: across, height: down } = await control.boundingBox();
        expect(
          x >= field.right || x + across <= field.left || y >= field.bottom || y + down <= field.top,
        ).toBe(true);
        expect(
          [
            x - insets.left,
            y - insets.top,
            width - insets.right - x - across,
            height - insets.bottom - y - down,
          ].every((gap) => gap >= 0),
        ).toBe(true);
      }
    });
  }
});
