import { createMatch } from "brick-and-steel/sim";
import { expect, test } from "./game-page.ts";
import { verify } from "./verify.ts";

const alertOf = (page, name) => page.getByRole("alertdialog", name && { name, exact: true });
const press = (page, name) => alertOf(page).getByRole("button", { name, exact: true }).click();

/** For a test that causes errors on purpose. */
function allowErrors(page) {
  page.removeAllListeners("console");
  page.removeAllListeners("pageerror");
}

/** Fails the requests that match, until the function that it returns is called. */
async function cut(page, pattern) {
  allowErrors(page);
  await page.route(pattern, (route) => route.abort());
  return () => page.unroute(pattern);
}

function loseContext(page) {
  return page.evaluate(() => {
    const canvas = document.querySelector(".stage canvas");
    window.graphics = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    window.graphics.loseContext();
  });
}

/** Has a still picture drawn again, and copies it in the same task. */
function pictureOf(page) {
  return page.evaluate(() => {
    dispatchEvent(new Event("resize"));
    window.runFrame(0);
    return document.querySelector(".stage canvas").toDataURL();
  });
}

test.describe("a lost WebGL context", () => {
  for (const query of ["game=tanks&stage=5", "game=tanks&stage=5&quality=high", "game=defence&stage=2"]) {
    test(`pauses ${query}, which goes on with the same state and picture`, async ({ game, page }) => {
      await game.open("", { manual: true });
      await page.goto(`/?seed=1&${query}`);
      await expect.poll(() => page.evaluate(() => window.brickAndSteel?.snapshot().screen)).toBe("play");
      await game.ticks(150);
      await page.keyboard.press("KeyP");
      await game.reach("paused");
      const [before, picture] = [await game.match(), await pictureOf(page)];
      // An empty picture packs into far less.
      expect(picture.length).toBeGreaterThan(20_000);
      await page.keyboard.press("KeyP");
      await game.reach("play");

      await loseContext(page);
      await expect(alertOf(page, "Picture lost")).toBeVisible();
      for (const key of ["Escape", "Escape", "KeyP", "Enter", "Space"]) await page.keyboard.press(key);
      await game.ticks(30);
      await expect(alertOf(page, "Picture lost")).toBeVisible();
      expect(await game.snapshot()).toMatchObject({ screen: "paused", match: before });

      await page.evaluate(() => window.graphics.restoreContext());
      await expect(alertOf(page)).toBeHidden();
      expect((await pictureOf(page)) === picture, "the picture is the same").toBe(true);
      await page.keyboard.press(query.includes("tanks") ? "Enter" : "KeyP");
      await game.reach("play");
      await game.ticks(30);
      expect((await game.match()).tick).toBe(before.tick + 30);
    });
  }

  test("keeps a match that loads meanwhile from starting", async ({ game, page }) => {
    let letThrough;
    const held = new Promise((resolve) => (letThrough = resolve));
    await page.route(/entry-.*\.js/, (route) => held.then(() => route.continue()));
    await game.open("game=defence&stage=2", { manual: true });
    await loseContext(page);
    await expect(alertOf(page, "Picture lost")).toBeVisible();
    letThrough();
    await game.reach("paused");
  });
});

test.describe("a part that fails to load", () => {
  for (const [part, pattern] of [
    ["script", /editor-.*\.js/],
    ["shared script", /keys-.*\.js/],
    ["style sheet", /screens-.*\.css/],
  ]) {
    test(`is tried again in place: the editor's ${part}`, async ({ game, page }) => {
      await game.open("", { manual: true });
      const mend = await cut(page, pattern);
      await game.button("Editor").click();
      await press(page, "Try again");
      await expect(alertOf(page, "Still cannot load")).toBeVisible();
      await mend();
      await page.keyboard.press("Enter");
      await expect(game.button("Test")).toBeVisible();
      await expect(page.locator(".easel")).toHaveCSS("position", "absolute");
      await expect(alertOf(page)).toBeHidden();
    });
  }

  test("can be given up, and asked for again", async ({ game, page }) => {
    await game.open("", { manual: true });
    const mend = await cut(page, /run-.*\.js/);
    await game.button("Tower defence").click();
    await expect(alertOf(page, "Cannot load")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByText("Cannot open the tower defence.")).toBeVisible();
    await game.reach("menu");
    await mend();
    await game.button("Tower defence").click();
    await expect(page.locator(".sheet:not(.loading, .menu)")).toBeVisible();
    await game.reach("maps");
  });

  test("is not asked for again by each of a clip's choices", async ({ game, page }) => {
    await game.start();
    await game.ticks(90);
    await cut(page, /video-.*\.js/);
    await page.keyboard.press("KeyV");
    await press(page, "Cancel");
    await game.choose("Shape", "Square");
    expect((await game.save("Save PNG")).name).toMatch(/\.png$/);
    await expect(alertOf(page)).toBeHidden();
  });

  test("before the game starts: the language", async ({ game, page }) => {
    const mend = await cut(page, /chinese-.*\.js/);
    await page.goto("/?quality=low&lang=zh");
    await expect(alertOf(page, "Cannot load")).toBeVisible();
    await mend();
    await press(page, "Try again");
    await expect(game.button("设置")).toBeVisible();
  });

  test("is fetched by a reload, after which the run is there to continue", async ({ game, page }) => {
    await game.start();
    await game.ticks(90);
    const before = await game.match();
    const mend = await cut(page, /video-.*\.js/);
    await page.keyboard.press("KeyV");
    await press(page, "Try again");
    await expect(alertOf(page, "Still cannot load")).toBeVisible();
    await mend();
    await press(page, "Reload");
    await page.getByRole("button", { name: "Continue" }).click();
    await game.reach("paused");
    expect(await game.match()).toEqual(before);
    await page.keyboard.press("KeyV");
    await expect(page.locator(".terms")).toContainText(/MP4|WebM/);
  });
});

test.describe("an unexpected error", () => {
  const FAULTS = {
    "in a frame": () => {
      const { prototype } = WebGL2RenderingContext;
      const { clear } = prototype;
      prototype.clear = () => {
        prototype.clear = clear;
        throw new Error("spanner");
      };
      try {
        window.runFrame(0);
      } catch (error) {
        // As the browser does for a real frame.
        reportError(error);
      }
    },
    "in a screen": () => {
      const { createElementNS } = document;
      document.createElementNS = () => {
        document.createElementNS = createElementNS;
        throw new Error("spanner");
      };
      dispatchEvent(new KeyboardEvent("keydown", { code: "KeyP" }));
    },
    "in a promise": () => void Promise.reject(new Error("spanner")),
  };

  for (const [where, cause] of Object.entries(FAULTS)) {
    test(`${where} stops the match, offers its replay, and lets it go on`, async ({ game, page }) => {
      allowErrors(page);
      // A rejection is reported only if it comes from a script of the page's own origin.
      await page.route("/fault.js", (route) =>
        route.fulfill({ contentType: "text/javascript", body: `(${cause})()` }),
      );
      await game.start();
      await page.keyboard.down("KeyW");
      await game.ticks(90);
      await page.keyboard.up("KeyW");
      await page.addScriptTag({ url: "/fault.js" });
      await expect(alertOf(page, "Something broke")).toContainText("Error: spanner");
      await page.keyboard.press("Space");
      await game.ticks(30);

      const match = createMatch({ game: "tanks", stage: 1, seed: 1 });
      for (let tick = 0; tick < 90; tick++) match.step([{ move: "up" }]);
      const { path } = await game.save("Save replay");
      expect(verify(path)).toMatchObject({ ticks: 90, hash: match.hash() });

      await press(page, "Go on");
      await game.button("Resume").click();
      await game.ticks(30);
      expect((await game.match()).tick).toBe(120);
    });
  }

  test("is told in Chinese, and without a run offers no replay", async ({ game, page }) => {
    allowErrors(page);
    await game.open("lang=zh", { manual: true });
    await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new Error("spanner") })));
    await expect(alertOf(page, "出错了").getByRole("button")).toHaveText(["刷新页面", "继续"]);
  });
});

test("sound comes back after the system suspends it, and after a call", async ({ game, page }) => {
  await game.open("", { manual: true });
  await game.ticks(1);
  await page.keyboard.press("KeyX");
  await page.evaluate(() => {
    const { ctx, masterGain } = window.Howler;
    const tap = masterGain.connect(new AnalyserNode(ctx));
    const samples = new Float32Array(tap.fftSize);
    let heardUntil = 0;
    window.forgetSound = () => (heardUntil = ctx.currentTime + 0.3);
    window.sounds = () => {
      tap.getFloatTimeDomainData(samples);
      return ctx.currentTime > heardUntil && samples.some((sample) => Math.abs(sample) > 0.005);
    };
  });
  const sounds = () =>
    expect.poll(() => page.evaluate(() => window.sounds()), { intervals: [30] }).toBe(true);
  await sounds();

  await page.evaluate(() => window.Howler.ctx.suspend().then(window.forgetSound));
  await sounds();

  await page.evaluate(() => {
    const { ctx } = window.Howler;
    window.refusals = 0;
    ctx.resume = () => (window.refusals++, Promise.reject(new DOMException("", "InvalidStateError")));
    return ctx.suspend().then(window.forgetSound);
  });
  await expect.poll(() => page.evaluate(() => window.refusals)).toBeGreaterThan(0);
  await page.evaluate(() => delete window.Howler.ctx.resume);
  await sounds();
});

test("a refused full screen is no error", async ({ game, page }) => {
  await game.start();
  await page.evaluate(() => {
    Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("Permissions check failed"));
  });
  await game.button("Full screen").click();
  await game.ticks(30);
  expect(await game.snapshot()).toMatchObject({ screen: "play", match: { tick: 30 } });
});
