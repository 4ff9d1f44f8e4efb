import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.ts";
import { expect, poll, skipDrawing, skipDrawingInClips, test as base } from "./game-page.ts";
import { hostSite } from "./host.ts";
import { expectLaidOut } from "./layout.ts";
import { installManualFrames } from "./page-scripts.ts";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await hostSite();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.address),
  serviceWorkers: "allow",
  viewport: { width: 640, height: 400 },
});

test.beforeEach(({ context }) => skipDrawing(context));

/** It does not sit out the quiet time that comes first. */
const stored = (page) =>
  poll(() => page.evaluate(() => (window.endShortWaits(), navigator.serviceWorker.controller?.state))).toBe(
    "activated",
  );

test("after one visit to a sub-path, every part works with the host gone", async ({ game, page, host }) => {
  skipDrawingInClips(page);
  await page.goto("./?quality=low");
  await stored(page);
  host.stop();
  await game.button("Editor").click();
  await expect(game.button("Test")).toBeVisible();

  await page.goto("./?quality=low&game=defence&stage=2&lang=zh");
  await game.reach("play");
  await expect(page.locator(".dock")).toContainText(/\p{Script=Han}/u);
  expect(await page.evaluate(() => document.fonts.check("12px Hanzi", "塔"))).toBe(true);

  await page.goto("./?quality=low&game=tanks&lang=en");
  await game.reach("play");
  await game.reachTick(10);
  await page.keyboard.press("KeyV");
  await expect(page.locator(".terms")).toContainText(/MP4|WebM/);
  await game.choose("Size", "480p");
  expect((await game.save("Save GIF")).name).toMatch(/\.gif$/);
});

test("nothing is stored until the first stage has all that it needs", async ({ game, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route(/load-defence-.*\.js/, (route) => held.then(() => route.continue()));
  await page.goto("./?quality=low&game=defence&stage=2");
  await game.reach("loading");
  const wasAsked = (part) => asked.some((address) => address.includes(part));
  // Whatever the timers ask for has been asked for by the time that this later request is answered.
  await page.evaluate(() => (window.endShortWaits(), fetch("index.html").then(() => undefined)));
  expect([wasAsked("/load-defence-"), wasAsked("/service-worker-")]).toEqual([true, false]);
  letThrough();
  await stored(page);
  expect(wasAsked("/service-worker-")).toBe(true);
});

test("an update leaves a match alone, and is offered on the menu", async ({ game, page, host, context }) => {
  await page.goto("./?quality=low&game=tanks&seed=1");
  // Paused first, or the match could be lost while the game is being stored.
  await game.reach("play");
  await game.reachTick(10);
  await page.keyboard.press("KeyP");
  await game.reach("paused");
  await stored(page);
  const before = await game.match();

  host.release("Second");
  const other = await context.newPage();
  await other.goto("./?quality=low");
  const update = other.getByRole("button", { name: "Update" });
  await poll(() => other.evaluate(() => window.endShortWaits()).then(() => update.isVisible())).toBe(true);
  await update.click();
  await expect(other.getByText("Close the game's other tabs")).toBeVisible();
  await expectLaidOut(other, "the menu with an update");
  await other.getByRole("button", { name: "Later" }).click();
  await expect(update).toBeHidden();
  await other.close();
  expect(await game.snapshot()).toMatchObject({ screen: "paused", match: before });
  await expect(game.button("Update")).toBeHidden();
  await expect(page).toHaveTitle("Brick & Steel");

  await game.button("Menu").click();
  await game.button("Update").click();
  await expect(page).toHaveTitle("Second");
  await page.getByRole("button", { name: "Continue" }).click();
  await game.reach("paused");
  expect(await game.match()).toEqual(before);
});

test("the browser would install it, without a frame and with whole icons", async ({ host }) => {
  // A private window, which is what the other tests get, installs nothing.
  const profile = await chromium.launchPersistentContext("", launchOptions);
  try {
    await profile.addInitScript(installManualFrames);
    const page = await profile.newPage();
    await page.goto(`${host.address}?quality=low`);
    const devtools = await profile.newCDPSession(page);
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    const { errors, manifest, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: host.address, scope: host.address, display: "kFullscreen" });

    const apple = {
      src: await page.locator("[rel=apple-touch-icon]").getAttribute("href"),
      sizes: "180x180",
    };
    const { icons } = JSON.parse(data);
    expect(icons.map(({ purpose }) => purpose)).toEqual(["any", "any", "maskable"]);
    for (const { src, sizes, purpose } of [...icons, apple]) {
      const icon = await page.evaluate(measureIcon, src);
      expect(icon, src).toMatchObject({ sizes, opaque: true });
      expect(icon.reach, src).toBeGreaterThan(0.3);
      if (purpose === "maskable") expect(icon.reach).toBeLessThan(0.4);
    }
  } finally {
    await profile.close();
  }
});

/** `reach` is how far the tank goes from the centre, as a share of the side. */
async function measureIcon(address) {
  const image = await createImageBitmap(await (await fetch(address)).blob());
  const { width, height } = image;
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  let [reach, opaque] = [0, true];
  for (let at = 0; at < width * height; at++) {
    opaque &&= data[at * 4 + 3] === 255;
    if (data[at * 4] > 100)
      reach = Math.max(reach, Math.hypot((at % width) / width - 0.5, Math.floor(at / width) / height - 0.5));
  }
  return { sizes: `${width}x${height}`, opaque, reach };
}
