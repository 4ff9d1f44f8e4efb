import { toneFile } from "../support/files.ts";
import { allowErrors } from "./alerts.ts";
import { expect, poll, skipDrawingInClips, test } from "./game-page.ts";
import { readVideo, shareOfTone } from "./media.ts";

/** Listens to whatever reaches the output, at a rate that makes howler replace its first context. */
function tapOutput() {
  const Native = AudioContext;
  window.AudioContext = class extends Native {
    constructor() {
      super({ sampleRate: 48_000 });
    }
  };
  const { connect } = AudioNode.prototype;
  const samples = new Float32Array(8192);
  let sides;
  let taps = [];
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode && this.context instanceof Native) {
      if (!sides) {
        sides = new ChannelSplitterNode(this.context, { numberOfOutputs: 2 });
        taps = [0, 1].map(() => new AnalyserNode(this.context, { fftSize: samples.length }));
        taps.forEach((tap, side) => connect.call(sides, tap, side));
      }
      connect.call(this, sides);
    }
    return connect.call(this, target, ...rest);
  };
  window.outputPeaks = () =>
    taps.map((tap) => (tap.getFloatTimeDomainData(samples), Math.max(...samples.map(Math.abs))));
  window.outputSamples = () => (taps[0]?.getFloatTimeDomainData(samples), samples);
  window.outputPeak = () => Math.max(0, ...window.outputPeaks());
}

const peak = (page) => poll(() => page.evaluate(() => window.outputPeak()));
const sounds = (page) => peak(page).toBeGreaterThan(0.005);
const fallsSilent = (page) => peak(page).toBe(0);

test.use({ needsSound: true });
test.beforeEach(({ page }) => page.addInitScript(tapOutput));

test("the menu tune obeys mute, volume and a hidden tab", async ({ game, page }) => {
  await game.open("", { manual: true });
  await page.keyboard.press("KeyX");
  await sounds(page);
  await page.keyboard.press("KeyM");
  await fallsSilent(page);
  await game.button("Unmute").click();
  await sounds(page);
  await game.hideTab(true);
  await fallsSilent(page);
  await game.hideTab(false);
  await sounds(page);
  await game.button("Settings").click();
  await page.getByRole("slider", { name: "Effects" }).fill("0");
  await page.getByRole("slider", { name: "Music" }).fill("0");
  await fallsSilent(page);
  await page.getByRole("slider", { name: "Music" }).fill("100");
  await sounds(page);
  await page.getByRole("slider", { name: "Volume" }).fill("0");
  await fallsSilent(page);
});

test("the engine is heard in play and not in pause", async ({ game, page }) => {
  // The start tune comes before any gesture here, so it is dropped and the engine is all there is.
  await game.start();
  await page.keyboard.press("KeyX");
  await sounds(page);
  await page.keyboard.press("KeyP");
  await fallsSilent(page);
  await page.keyboard.press("KeyP");
  await sounds(page);
});

test("a shot on the left of the field is louder on the left", async ({ game, page }) => {
  await game.start();
  await page.keyboard.down("KeyA");
  await game.ticks(90);
  await page.keyboard.up("KeyA");
  await sounds(page);
  const leftOverRight = async () => {
    await page.keyboard.press("Space");
    await game.ticks(2);
    return page.evaluate(() => window.outputPeaks().reduce((left, right) => left / right));
  };
  await poll(leftOverRight).toBeGreaterThan(1.5);
});

test("the engine follows the player's tank to the left", async ({ game, page }) => {
  await game.start("seed=1&rules=arcade");
  await page.keyboard.down("KeyA");
  await game.ticks(130);
  await page.keyboard.up("KeyA");
  await game.ticks(1);
  const leftOverRight = () => page.evaluate(() => window.outputPeaks().reduce((left, right) => left / right));
  await poll(async () =>
    (await page.evaluate(() => window.outputPeak())) < 0.1 ? leftOverRight() : 0,
  ).toBeGreaterThan(2);
});

test.describe("a world's tune", () => {
  test.use({ viewport: { width: 560, height: 420 } });

  /** Notes where each source with three layers starts. */
  function noteTuneStarts() {
    const { start } = AudioBufferSourceNode.prototype;
    window.tuneStarts = [];
    AudioBufferSourceNode.prototype.start = function (when, offset, ...rest) {
      if (this.buffer?.numberOfChannels === 3) window.tuneStarts.push(offset);
      start.call(this, when, offset, ...rest);
    };
  }

  async function playUntilStart(game, page, count) {
    await poll(async () => (await game.ticks(1), page.evaluate(() => window.tuneStarts.length))).toBe(count);
    return page.evaluate(() => window.tuneStarts.at(-1));
  }

  test("loads once play has begun, plays with Effects off, and goes on after a pause", async ({
    game,
    page,
  }) => {
    const requested = [];
    page.on("request", (request) => requested.push(...(request.url().match(/world-[a-z]+/) ?? [])));
    await page.addInitScript(noteTuneStarts);
    await game.start("seed=1&stage=6");
    await page.keyboard.press("KeyX");
    await sounds(page);
    expect(requested).not.toContain("world-desert");
    await game.ticks(180);
    const first = await playUntilStart(game, page, 1);
    expect(requested).toContain("world-desert");

    await page.keyboard.press("KeyP");
    await game.button("Settings").click();
    await page.getByRole("slider", { name: "Effects" }).fill("0");
    await fallsSilent(page);
    await page.keyboard.press("Escape");
    await game.button("Resume").click();
    await game.reach("play");
    expect(await playUntilStart(game, page, 2)).toBeGreaterThanOrEqual(first);
    expect(first).toBeGreaterThan(0.9);
    await sounds(page);
  });

  test("gains a layer when the enemy comes near", async ({ game, page }) => {
    await page.addInitScript(noteTuneStarts);
    await game.start();
    await page.keyboard.press("KeyX");
    await sounds(page);
    await game.ticks(130);
    await playUntilStart(game, page, 1);
    await page.evaluate(() => {
      const { setTargetAtTime } = AudioParam.prototype;
      AudioParam.prototype.setTargetAtTime = function (...args) {
        window.fading ??= this;
        return setTargetAtTime.apply(this, args);
      };
    });
    await poll(async () => (await game.ticks(60), page.evaluate(() => "fading" in window))).toBe(true);
    await poll(() => page.evaluate(() => window.fading.value)).toBeGreaterThan(0.9);
    expect(await page.evaluate(() => window.tuneStarts)).toHaveLength(1);
  });

  test("that fails to load holds nothing up, and is tried again after a pause", async ({ game, page }) => {
    allowErrors(page);
    await page.addInitScript(noteTuneStarts);
    await page.route(/world-town-.*\.js/, (route) => route.abort());
    const failed = page.waitForEvent("requestfailed");
    await game.start();
    await page.keyboard.press("KeyX");
    await sounds(page);
    await game.ticks(60);
    await failed;
    await game.ticks(60);
    expect((await game.snapshot()).screen).toBe("play");
    await expect(page.getByRole("alertdialog")).toBeHidden();

    await page.unroute(/world-town-.*\.js/);
    await page.keyboard.press("KeyP");
    await page.keyboard.press("KeyP");
    await game.reach("play");
    await playUntilStart(game, page, 1);
  });
});

test("a sum three times too loud comes out under full scale", async ({ game, page }) => {
  await game.open("", { manual: true });
  await game.button("Settings").click();
  await page.getByRole("slider", { name: "Volume" }).fill("100");
  await page.keyboard.press("KeyX");
  await sounds(page);
  await page.evaluate(() => {
    const overload = new ConstantSourceNode(window.Howler.ctx, { offset: 3 });
    overload.connect(window.Howler.masterGain);
    overload.start();
  });
  await peak(page).toBeGreaterThan(0.9);
  expect(await page.evaluate(() => window.outputPeak())).toBeLessThan(1);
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
  const sounds = () => poll(() => page.evaluate(() => window.sounds())).toBe(true);
  await sounds();

  await page.evaluate(() => window.Howler.ctx.suspend().then(window.forgetSound));
  await sounds();

  await page.evaluate(() => {
    const { ctx } = window.Howler;
    window.refusals = 0;
    ctx.resume = () => (window.refusals++, Promise.reject(new DOMException("", "InvalidStateError")));
    return ctx.suspend().then(window.forgetSound);
  });
  await poll(() => page.evaluate(() => window.refusals)).toBeGreaterThan(0);
  await page.evaluate(() => delete window.Howler.ctx.resume);
  await sounds();
});

test("sound starts although the first tries to resume it are refused", async ({ game, page }) => {
  await page.addInitScript(() => {
    const Tapped = AudioContext;
    window.refusals = 0;
    window.AudioContext = class extends Tapped {
      get state() {
        return window.refusals < Infinity ? "suspended" : super.state;
      }
      async resume() {
        if (window.refusals++ < Infinity) throw new DOMException("", "InvalidStateError");
        await super.resume();
        this.dispatchEvent(new Event("statechange"));
      }
    };
  });
  await game.open("", { manual: true });
  await page.keyboard.press("KeyX");
  await poll(() => page.evaluate(() => window.refusals)).toBeGreaterThan(1);
  await page.evaluate(() => (window.refusals = Infinity));
  await sounds(page);
});

test("on iOS the game is heard in silent mode, and leaves other music alone when muted", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => (navigator.audioSession = { type: "auto" }));
  const session = poll(() => page.evaluate(() => navigator.audioSession.type));
  await game.open("", { manual: true });
  await page.keyboard.press("KeyX");
  await session.toBe("playback");
  await page.keyboard.press("KeyM");
  await session.toBe("ambient");
});

test.describe("a sound pack", () => {
  test.use({ viewport: { width: 560, height: 420 } });

  const HERTZ = 3000;
  const toneShare = (page) =>
    poll(async () => shareOfTone(await page.evaluate(() => window.outputSamples()), HERTZ));

  test("replaces a sound, survives a reload, and is reset for good", async ({ game, page }) => {
    // As in Safari, a Blob that lacks a type does not play.
    await page.addInitScript(() => {
      const { createObjectURL } = URL;
      URL.createObjectURL = (blob) => createObjectURL(blob.type ? blob : new Blob());
    });
    await game.open("", { manual: true });
    await game.button("Settings").click();
    await game.pick("Add sounds", { "Menu.WAV": toneFile(HERTZ, 2), "kazoo.wav": toneFile(HERTZ) });
    await expect(page.getByText("kazoo.wav The game has no sound of this name.")).toBeVisible();
    await game.button("Keep").click();
    await toneShare(page).toBeGreaterThan(0.9);

    await game.open();
    await game.button("Settings").click();
    await toneShare(page).toBeGreaterThan(0.9);
    await game.button("Reset sounds").click();
    await page.getByRole("button", { name: /^Really/ }).click();
    // Silence has no share, so this waits for the game's own tune.
    await toneShare(page).toBeLessThan(0.1);

    await game.open();
    await game.button("Settings").click();
    await toneShare(page).toBeLessThan(0.1);
    await expect(game.button("Reset sounds")).toBeHidden();
  });

  test("has its march played on a map with another tune, at the Music volume", async ({ game, page }) => {
    const playOn = (read) => poll(async () => (await game.ticks(1), read()));
    const share = async () => shareOfTone(await page.evaluate(() => window.outputSamples()), HERTZ);
    const level = () => page.evaluate(() => window.outputPeak());
    await game.open("game=defence&stage=3", { manual: true });
    await game.reach("play");
    await page.keyboard.press("KeyX");
    await playOn(level).toBeGreaterThan(0.02);
    expect(await share()).toBeLessThan(0.1);

    await game.drop("defence-march.wav", toneFile(HERTZ, 2));
    await game.button("Keep").click();
    await game.button("OK").click();
    await game.button("Settings").click();
    await page.getByRole("slider", { name: "Effects" }).fill("0");
    await page.getByRole("slider", { name: "Music" }).fill("10");
    await page.keyboard.press("Escape");
    await fallsSilent(page);
    await game.button("Resume").click();
    await playOn(share).toBeGreaterThan(0.9);
    expect(await level()).toBeLessThan(0.05);
  });

  test("is heard in a clip", async ({ game, page }) => {
    skipDrawingInClips(page);
    await game.start();
    await game.perform([{ fire: true }, ...Array(19).fill({})]);
    const shareInClip = async () => {
      await page.keyboard.press("KeyV");
      await game.choose("Size", "480p");
      const { sound } = await readVideo(page, (await game.save("Save video")).path);
      await game.button("Close").click();
      return shareOfTone(sound, HERTZ);
    };
    expect(await shareInClip()).toBeLessThan(0.1);
    await game.drop("shot.wav", toneFile(HERTZ));
    await game.button("Keep").click();
    await game.button("OK").click();
    expect(await shareInClip()).toBeGreaterThan(0.5);
  });
});
