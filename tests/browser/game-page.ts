import { test as base, expect } from "@playwright/test";

export { expect };

/** Replaces the display's clock with one that the test turns, so that inputs land on exact ticks. */
function installManualFrames() {
  const waiting = new Map();
  let lastId = 0;
  let now = 0;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.runFrame = (milliseconds) => {
    now += milliseconds;
    const callbacks = [...waiting.values()];
    waiting.clear();
    for (const callback of callbacks) callback(now);
  };
}

export function driver(page) {
  const game = {
    snapshot: () => page.evaluate(() => window.brickAndSteel.snapshot()),
    match: async () => (await game.snapshot()).match,
    player: async () => (await game.match()).tanks.find((tank) => tank.side === "player"),
    button: (name) => page.getByRole("button", { name, exact: true }),
    reach: (screen) => expect.poll(async () => (await game.snapshot()).screen).toBe(screen),
    reachTick: (tick) => expect.poll(async () => (await game.match()).tick).toBeGreaterThanOrEqual(tick),

    async open(query = "", { manual = false, quality = "low" } = {}) {
      if (manual) await page.addInitScript(installManualFrames);
      await page.goto(`/?quality=${quality}&${query}`);
      await expect.poll(() => page.evaluate(() => "brickAndSteel" in window)).toBe(true);
    },

    /** Starts a match whose time moves only with `ticks`. */
    async start(query = "seed=1", quality = "low") {
      await game.open(`game=tanks&${query}`, { manual: true, quality });
      await game.reach("play");
    },

    ticks: (count) =>
      page.evaluate((left) => {
        // The first frame after a pause only notes the time.
        if (window.brickAndSteel.snapshot().screen !== window.lastScreen) window.runFrame(0);
        for (; left > 0; left -= 15) window.runFrame((Math.min(left, 15) * 1000) / 60);
        window.lastScreen = window.brickAndSteel.snapshot().screen;
      }, count),

    /** Plays one input a tick with real keys. */
    async perform(inputs) {
      const keys = { up: "KeyW", left: "KeyA", down: "KeyS", right: "KeyD" };
      let held = [];
      let ticks = 0;
      for (const { move, fire } of [...inputs, { move: "end" }]) {
        const wanted = [keys[move], fire && "Space"].filter(Boolean);
        if (move === "end" || String(wanted) !== String(held)) {
          await game.ticks(ticks);
          for (const key of held) if (!wanted.includes(key)) await page.keyboard.up(key);
          for (const key of wanted) if (!held.includes(key)) await page.keyboard.down(key);
          [held, ticks] = [wanted, 0];
        }
        ticks++;
      }
    },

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
  game: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol !== "data:" && origin !== new URL(baseURL).origin)
        faults.push(`requested ${request.url()}`);
    });
    await use(driver(page));
    expect(faults).toEqual([]);
  },
});
