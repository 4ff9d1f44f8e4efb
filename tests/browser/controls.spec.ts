import { expect, test } from "./game-page.ts";

const ownBullets = async (game) => {
  const { bullets, players } = await game.match();
  return bullets.filter((bullet) => bullet.owner === players[0].tank);
};

test("the newest key steers, and letting it go restores the one before", async ({ game, page }) => {
  await game.start();
  await page.keyboard.down("KeyW");
  await game.ticks(10);
  expect(await game.player()).toMatchObject({ x: 8, y: 23, dir: "up" });
  await page.keyboard.down("ArrowDown");
  await game.ticks(5);
  expect(await game.player()).toMatchObject({ y: 23.5, dir: "down" });
  await page.keyboard.up("ArrowDown");
  await game.ticks(5);
  expect(await game.player()).toMatchObject({ y: 23, dir: "up" });
});

for (const [name, press] of [
  ["a click", (page) => page.mouse.click(300, 200)],
  ["Space", (page) => page.keyboard.press("Space")],
  ["Enter", (page) => page.keyboard.press("Enter")],
]) {
  test(`${name} shorter than a tick fires once`, async ({ game, page }) => {
    await game.start();
    await press(page);
    await game.ticks(3);
    expect(await ownBullets(game)).toHaveLength(1);
  });
}

test("keys work by position, under another layout or an input method", async ({ game, page }) => {
  await game.start();
  const devtools = await page.context().newCDPSession(page);
  for (const [code, key, windowsVirtualKeyCode, dir] of [
    ["KeyA", "q", 81, "left"],
    ["KeyW", "ц", 87, "up"],
    ["KeyD", "Process", 229, "right"],
  ]) {
    for (const type of ["rawKeyDown", "keyUp"]) {
      await devtools.send("Input.dispatchKeyEvent", { type, code, key, windowsVirtualKeyCode });
    }
    await game.ticks(1);
    expect((await game.player()).dir).toBe(dir);
  }
});

test("keys with Ctrl or Alt are left to the browser", async ({ game, page }) => {
  await game.start();
  await page.keyboard.press("Control+KeyC");
  await page.keyboard.press("Alt+KeyA");
  await game.ticks(2);
  expect((await game.snapshot()).camera).toBe("classic");
  expect((await game.player()).dir).toBe("up");
});

test("a click on a button does not fire, and Space afterwards does", async ({ game, page }) => {
  await game.start();
  await game.button("Switch camera").click();
  await game.ticks(2);
  expect(await ownBullets(game)).toHaveLength(0);
  await page.keyboard.press("Space");
  await game.ticks(2);
  expect(await ownBullets(game)).toHaveLength(1);
  expect((await game.snapshot()).camera).toBe("tilted");
});

for (const [name, leave] of [
  ["losing focus", (game, page) => page.evaluate(() => dispatchEvent(new Event("blur")))],
  ["hiding the tab", (game) => game.hideTab(true)],
]) {
  test(`${name} pauses and releases every key`, async ({ game, page }) => {
    await game.start();
    await page.keyboard.down("KeyW");
    await page.mouse.move(300, 200);
    await page.mouse.down();
    await game.ticks(1);
    await leave(game, page);
    await game.ticks(30);
    expect(await game.snapshot()).toMatchObject({ screen: "paused", match: { tick: 1 } });

    await game.hideTab(false);
    await page.keyboard.press("Enter");
    await game.ticks(20);
    expect((await game.match()).tick).toBe(21);
    expect((await game.player()).y).toBe(23.9);
    expect(await ownBullets(game)).toHaveLength(1);
  });
}

for (const hertz of [30, 60, 144]) {
  test(`a second is 60 ticks at ${hertz} Hz`, async ({ game, page }) => {
    await game.start();
    await game.ticks(0);
    await page.evaluate((frames) => {
      for (let frame = 0; frame < frames; frame++) window.runFrame(1000 / frames);
    }, hertz);
    expect((await game.match()).tick).toBe(60);
  });
}

test("a long stall is not caught up", async ({ game, page }) => {
  await game.start();
  await game.ticks(0);
  await page.evaluate(() => window.runFrame(10_000));
  expect((await game.match()).tick).toBe(15);
});

test("a steering key that goes down in a pause drives when play goes on", async ({ game, page }) => {
  await game.start();
  await game.ticks(40);
  await page.keyboard.press("KeyP");
  await expect(game.button("Resume")).toBeFocused();
  await page.keyboard.down("KeyA");
  await game.ticks(10);
  await page.keyboard.press("KeyP");
  await game.ticks(10);
  expect(await game.player()).toMatchObject({ dir: "left", x: 7 });
});
