import { expect, poll, skipDrawingInClips, test } from "./game-page.ts";
import { differenceOf, onsetOf, readImage, readVideo } from "./media.ts";
import { refuseClipWorker } from "./page-scripts.ts";

test.use({ viewport: { width: 640, height: 480 } });

const status = (page) => page.getByRole("dialog").getByRole("status");

/** Plays until the player has shot the base, and a little more. */
async function ownGoal(game, ticks, query = "seed=1") {
  await game.start(query);
  await game.perform(Array(ticks).fill({ move: "right", fire: true }));
}

async function clipOwnGoal(game, page, query) {
  await ownGoal(game, 45, query);
  await page.keyboard.press("KeyV");
  await page.getByRole("radio", { name: "480p" }).check();
}

test("Best 10 s saves the director's cut in one press, drawn in a worker", async ({ game, page }) => {
  skipDrawingInClips(page);
  await page.addInitScript(
    () => (VideoEncoder.prototype.encode = () => console.error("Encoded on the page.")),
  );
  await clipOwnGoal(game, page);
  await page.keyboard.press("Escape");
  await game.button("Resume").click();
  await game.ticks(300);
  const { tick } = await game.match();
  const video = await readVideo(page, (await game.save("Best 10 s")).path);
  // The match is shorter than 10 s, and slow motion at the base's fall adds about one.
  expect(video.seconds - tick / 60).toBeCloseTo(1.1, 0);
  expect(video.sound.some((sample) => sample > 0.2)).toBe(true);
});

test("the preview is the export, frame for frame and sound for sound", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.drawsEveryFrame = true;
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.buffer.numberOfChannels === 2) window.heard ??= this.buffer.getChannelData(0);
      start.apply(this, args);
    };
  });
  await clipOwnGoal(game, page);
  await game.choose("Shape", "Square");
  await page.getByRole("textbox", { name: "Caption" }).fill("Oops");
  const video = await readVideo(page, (await game.save("Save video")).path);

  const shown = await page.evaluate(async (count) => {
    const canvas = document.querySelector(".preview canvas");
    const pen = new OffscreenCanvas(64, 64).getContext("2d", { willReadFrequently: true });
    pen.imageSmoothingQuality = "high";
    const read = () => (pen.drawImage(canvas, 0, 0, 64, 64), [...pen.getImageData(0, 0, 64, 64).data]);
    const frames = [];
    for (let last = String(read()); frames.length < count; last = String(frames.at(-1))) {
      if (frames.length > 0) window.runFrame(0);
      window.runFrame(frames.length > 0 ? 1000 / 30 : 0);
      // Auto never stands still, so each frame differs from the one before.
      while (String(read()) === last)
        await new Promise((resolve) => setTimeout(() => resolve(window.runFrame(0)), 5));
      frames.push(read());
    }
    const greyOf = (rgba, at) => 0.3 * rgba[at] + 0.59 * rgba[at + 1] + 0.11 * rgba[at + 2];
    return frames.map((rgba) => Array.from({ length: 64 * 64 }, (_, at) => greyOf(rgba, 4 * at)));
  }, video.frames.length);

  const distance = (one, other) => one.reduce((sum, grey, at) => sum + Math.abs(grey - other[at]), 0);
  const nearest = shown.map((frame) => {
    const distances = video.frames.map((saved) => distance(frame, saved));
    return distances.indexOf(Math.min(...distances));
  });
  expect(nearest).toEqual(video.frames.map((_, index) => index));
  expect(Math.max(...shown.map((frame, at) => differenceOf(frame, video.frames[at])))).toBeLessThan(0.03);
  await poll(() => page.evaluate(() => window.heard?.length)).toBe(48_000);
  const heard = await page.evaluate(() => [...window.heard]);
  expect(onsetOf(heard, 0.2)).toBeCloseTo(onsetOf(video.sound, 0.2), 1);
});

test("a worker letters the HUD and a caption as the page does, which takes over without one", async ({
  game,
  page,
}) => {
  await clipOwnGoal(game, page, "seed=1&lang=zh");
  const plain = await readImage(page, (await game.save("保存 GIF")).path, "image/gif");
  await page.getByRole("textbox").fill("Oops 哎呀");
  const byWorker = await readImage(page, (await game.save("保存 GIF")).path, "image/gif");
  await page.evaluate(() => (window.drawsEveryFrame = true));
  await page.evaluate(refuseClipWorker);
  expect(await readImage(page, (await game.save("保存 GIF")).path, "image/gif")).toEqual(byWorker);
  expect(await page.evaluate(() => window.refusedWorkers)).toBe(1);
  expect(differenceOf(plain.frames[0], byWorker.frames[0])).toBeGreaterThan(0.01);
});

test("Share hands over the finished file, at a second press if the first has grown stale", async ({
  game,
  page,
}) => {
  skipDrawingInClips(page);
  await page.addInitScript(() => {
    window.offered = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ name, type, size }] }) => {
      if (window.offered.push({ name, type, size }) === 1) throw new DOMException("", "NotAllowedError");
    };
  });
  await clipOwnGoal(game, page);
  await game.button("Share").click();
  await expect(status(page)).toContainText("Press Share again");
  await page.evaluate(refuseClipWorker);
  await game.button("Share").press("Enter");
  await expect(status(page)).toHaveText("Shared.");
  const [offered, refused] = await page.evaluate(() => [window.offered, window.refusedWorkers]);
  const file = {
    name: expect.stringMatching(/^brick-and-steel-.*\.mp4$/),
    type: "video/mp4",
    size: offered[0].size,
  };
  expect([offered, refused]).toEqual([[file, file], 0]);
});
