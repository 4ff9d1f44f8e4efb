import { test as base, expect } from "@playwright/test";
import { keyChangesFor } from "../support/key-changes.ts";
import {
  installDrawingSwitch,
  installManualFrames,
  installShortWaits,
  stopSoundRendering,
} from "./page-scripts.ts";

export { expect };

/** Like `expect.poll`, which would wait up to a second between two looks. */
export function poll(read, message) {
  return expect.poll(read, { message, intervals: [20] });
}

/** For pages on the display's own clock whose picture no test looks at. It takes a page or a context. */
export function skipDrawing(pages) {
  return pages.addInitScript(() => (window.skipsDrawing = true));
}

/** For exports whose picture no test looks at. Each frame is still put together and encoded, but no pixel is filled. */
export function skipDrawingInClips(page) {
  page.on("worker", (worker) => {
    if (!worker.url().includes("clip-worker")) return;
    // A worker that ends first has nothing left to skip.
    worker.evaluate(`self.skipsDrawing = true; (${installDrawingSwitch})()`).catch(() => undefined);
  });
}

export function driver(page) {
  const game = {
    snapshot: () => page.evaluate(() => window.brickAndSteel.snapshot()),
    match: async () => (await game.snapshot()).match,
    player: async () => (await game.match()).tanks.find((tank) => tank.side === "player"),
    button: (name) => page.getByRole("button", { name, exact: true }),
    /** It does not sit out a curtain. */
    reach: (screen) =>
      poll(() =>
        page.evaluate((wanted) => {
          const shown = () => window.brickAndSteel?.snapshot().screen;
          if (wanted === "play" && shown() === "curtain") {
            window.endShortWaits?.();
            document.querySelector(".introduction")?.click();
          }
          return shown();
        }, screen),
      ).toBe(screen),
    reachTick: (tick) => poll(async () => (await game.match())?.tick ?? -1).toBeGreaterThanOrEqual(tick),

    async open(query = "", { manual = false, quality = "low" } = {}) {
      if (manual) await page.addInitScript(installManualFrames);
      await page.goto(`/?quality=${quality}&${query}`);
      await poll(() => page.evaluate(() => "brickAndSteel" in window)).toBe(true);
    },

    /** Starts a match whose time moves only with `ticks`. */
    async start(query = "seed=1", quality = "low") {
      await game.open(`game=tanks&${query}`, { manual: true, quality });
      await game.reach("play");
    },

    ticks: (count) => page.evaluate((ticks) => window.runTicks(ticks), count),

    /** Plays one input a tick with the keys. */
    perform: (inputs) =>
      page.evaluate((changes) => {
        for (const { up, down, ticks } of changes) {
          for (const code of up) dispatchEvent(new KeyboardEvent("keyup", { code }));
          for (const code of down) dispatchEvent(new KeyboardEvent("keydown", { code }));
          window.runTicks(ticks);
        }
      }, keyChangesFor(inputs)),

    choose: (group, option) =>
      page.getByRole("radiogroup", { name: group }).getByRole("radio", { name: option, exact: true }).check(),

    /** Presses a button that starts a download. */
    async save(button) {
      const started = page.waitForEvent("download");
      await game.button(button).click();
      const download = await started;
      return { name: download.suggestedFilename(), path: await download.path() };
    },

    drop: (name, bytes) => game.dropAll({ [name]: bytes }),

    /** Takes text or bytes by their names. */
    dropAll: (files) =>
      page.evaluate(
        (files) => {
          const dataTransfer = new DataTransfer();
          for (const [name, bytes] of files) dataTransfer.items.add(new File([bytes], name));
          document.body.dispatchEvent(
            new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
          );
        },
        Object.entries(files).map(([name, content]) => [name, new Uint8Array(Buffer.from(content))]),
      ),

    /** Presses a button that asks for files, and gives it these. */
    async pick(button, files) {
      const chooser = page.waitForEvent("filechooser");
      await game.button(button).click();
      await (
        await chooser
      ).setFiles(
        Object.entries(files).map(([name, content]) => ({
          name,
          mimeType: "application/octet-stream",
          buffer: Buffer.from(content),
        })),
      );
    },

    /** A headless tab cannot really be hidden, so this says what the browser would. */
    hideTab: (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden),
  };
  return game;
}

/** Every test also fails on an error in the page, and on a request to another origin. */
export const test = base.extend({
  /** Whether pages may leave out work that a test does not look at. A benchmark must not. */
  savesTime: [false, { option: true }],
  /** For a test that listens to the page's speaker. */
  needsSound: [false, { option: true }],

  context: async ({ context, savesTime, needsSound }, use) => {
    if (savesTime) {
      await context.addInitScript(installDrawingSwitch);
      await context.addInitScript(installShortWaits);
      if (!needsSound) await context.addInitScript(stopSoundRendering);
    }
    await use(context);
  },

  game: async ({ page, baseURL, savesTime }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol !== "data:" && origin !== new URL(baseURL).origin)
        faults.push(`requested ${request.url()}`);
    });
    if (savesTime) {
      // A click waits for a dialog to finish sliding in.
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Animation.setPlaybackRate", { playbackRate: 100 });
    }
    await use(driver(page));
    expect(faults).toEqual([]);
  },
});
