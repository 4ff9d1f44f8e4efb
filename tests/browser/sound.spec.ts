import { expect, test } from "./game-page.ts";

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
  let tap;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode && this instanceof WaveShaperNode) {
      connect.call(this, (tap = new AnalyserNode(this.context, { fftSize: samples.length })));
    }
    return connect.call(this, target, ...rest);
  };
  window.outputPeak = () => (tap?.getFloatTimeDomainData(samples), Math.max(...samples.map(Math.abs)));
}

const peak = (page) => expect.poll(() => page.evaluate(() => window.outputPeak()), { intervals: [30] });
const sounds = (page) => peak(page).toBeGreaterThan(0.005);
const fallsSilent = (page) => peak(page).toBe(0);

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

test("a pile of explosions at full volume is loud and does not clip", async ({ game, page }) => {
  await game.open("seed=1", { manual: true });
  await page.getByRole("slider", { name: "Volume" }).fill("100");
  await game.button("Start").click();
  await game.reach("play");
  await page.keyboard.down("KeyD");
  await page.keyboard.down("Space");
  await game.ticks(60);
  let loudest = 0;
  const listen = async () => (loudest = Math.max(loudest, await page.evaluate(() => window.outputPeak())));
  await expect.poll(listen, { intervals: [20] }).toBeGreaterThan(0.4);
  expect(loudest).toBeLessThan(1);
});
