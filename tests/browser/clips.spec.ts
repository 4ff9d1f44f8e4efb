import { createMatch } from "brick-and-steel/sim";
import { playStage } from "../support/played-stages.ts";
import { expect, poll, skipDrawing, skipDrawingInClips, test } from "./game-page.ts";
import { differenceOf, onsetOf, readImage, readVideo, readWithMediabunny } from "./media.ts";
import { refuseClipWorker } from "./page-scripts.ts";

test.use({ viewport: { width: 640, height: 480 } });

const hold = (input, ticks) => Array(ticks).fill(input);
const span = (page) => page.locator(".legend b");
const status = (page) => page.getByRole("dialog").getByRole("status");

/** Records two seconds, of which the second has the player shooting the base. */
async function recordOwnGoal(game, page) {
  await game.start();
  await game.ticks(20);
  await page.keyboard.press("KeyR");
  await game.perform([...hold({}, 60), ...hold({ move: "right", fire: true }, 60)]);
  await page.keyboard.press("KeyR");
  await game.reach("clip");
}

async function clipAfter(game, page, ticks) {
  await game.start("seed=1&difficulty=easy");
  await game.ticks(ticks);
  await page.keyboard.press("KeyV");
  await game.reach("clip");
}

test("a recording saves with every frame, and with sound in step", async ({ game, page }) => {
  await recordOwnGoal(game, page);

  const { name, path } = await game.save("Save video");
  expect(name).toMatch(/^brick-and-steel-tanks-stage-1-\d{4}-\d\d-\d\d-\d{6}\.mp4$/);

  const inputs = [...hold({}, 80), ...hold({ move: "right", fire: true }, 60)];
  const blast = playStage(1, 1, ({ tick }) => inputs[tick] ?? {}).events.find(
    ({ type }) => type === "baseRuined",
  ).tick;
  for (const video of [await readVideo(page, path), await readWithMediabunny(page, path)]) {
    expect(video).toMatchObject({ width: 1280, height: 720, seconds: 2, frames: { length: 60 } });
    expect(video.codecs).toEqual(["avc", "aac"]);
    expect(video.sound.length / 48_000).toBeCloseTo(2, 1);
    // The first shot, on tick 81, is louder than anything before it.
    expect(onsetOf(video.sound, 0.2)).toBeCloseTo(61 / 60, 1);
    const changes = video.frames.slice(1).map((frame, at) => differenceOf(frame, video.frames[at]));
    expect(changes.findIndex((change) => change > 0.02) + 1).toBe(Math.ceil((blast - 20) / 2));
    expect(differenceOf(video.frames[0], video.frames[25])).toBeGreaterThan(0);
  }
});

test("a match goes on after an export as if there had been none", async ({ game, page }) => {
  skipDrawingInClips(page);
  await clipAfter(game, page, 30);
  await game.choose("Size", "480p");
  await game.save("Save video");
  await page.keyboard.press("Escape");
  await game.ticks(0);
  await game.button("Resume").click();
  // Long enough for a change to the generator or to any timer to show.
  await game.ticks(400);
  const match = createMatch({ game: "tanks", stage: 1, seed: 1, difficulty: "easy" });
  for (let tick = 0; tick < 430; tick++) match.step();
  expect(await game.match()).toEqual(match.snapshot());
});

test("shape, size, rate, speed and trim all reach the file", async ({ game, page }) => {
  skipDrawingInClips(page);
  await clipAfter(game, page, 45);
  await page.getByRole("slider", { name: "Start of the clip" }).press("ArrowRight");
  for (const choice of [
    ["Camera", "Follow"],
    ["Shape", "9:16"],
    ["Size", "480p"],
    ["Frames", "60 a second"],
    ["Speed", "Half"],
  ])
    await game.choose(...choice);
  await expect(span(page)).toContainText("1.0 s at half speed");
  const video = await readVideo(page, (await game.save("Save video")).path);
  expect(video).toMatchObject({ width: 480, height: 854, seconds: 1, frames: { length: 60 } });
});

test("each camera and the HUD give their own picture, and as played follows the player's", async ({
  game,
  page,
}) => {
  await game.start();
  await game.ticks(30);
  await page.keyboard.press("KeyC");
  await game.ticks(60);
  await game.button("Clip the last 20 s").click();
  await game.choose("Size", "480p");
  const still = async (position, ...choice) => {
    await game.choose(...choice);
    await page.getByRole("slider", { name: "Position" }).fill(String(position));
    return (await readImage(page, (await game.save("Save PNG")).path, "image/png")).frames[0];
  };
  expect(await still(10, "Camera", "As played")).toEqual(await still(10, "Camera", "Classic"));
  const tilted = await still(80, "Camera", "Tilted");
  expect(await still(80, "Camera", "As played")).toEqual(tilted);
  for (const choice of [
    ["Camera", "Classic"],
    ["Camera", "Follow"],
  ])
    expect(differenceOf(await still(80, ...choice), tilted)).toBeGreaterThan(0.3);
  await game.choose("Camera", "Tilted");
  expect(differenceOf(await still(80, "HUD", "Off"), tilted)).toBeGreaterThan(0.1);
});

test("a GIF loops, keeps its background, and starts with the debris that was in the air", async ({
  game,
  page,
}) => {
  await recordOwnGoal(game, page);
  await game.choose("Size", "480p");
  const whole = await readImage(page, (await game.save("Save GIF")).path, "image/gif");
  expect(whole).toMatchObject({ loops: true, width: 426, height: 240, frames: { length: 50 } });
  expect(whole.seconds).toBeCloseTo(2);
  expect(differenceOf(whole.frames[0], whole.frames[20])).toBeLessThan(0.05);

  // Frame 35 is 84 ticks in, just after the blast.
  await page.getByRole("slider", { name: "Start of the clip" }).fill("104");
  const [first] = (await readImage(page, (await game.save("Save GIF")).path, "image/gif")).frames;
  expect(differenceOf(first, whole.frames[35])).toBeLessThan(0.002);
  expect(differenceOf(first, whole.frames[20])).toBeGreaterThan(0.01);
});

test("an export can be cancelled", async ({ game, page }) => {
  let downloads = 0;
  page.on("download", () => downloads++);
  await clipAfter(game, page, 1200);
  await game.button("Save video").click();
  await expect(page.getByRole("progressbar")).not.toHaveJSProperty("value", 0);
  await game.button("Cancel").click();
  await expect(status(page)).toHaveText("Cancelled.");
  expect(downloads).toBe(0);
});

test("an encoder that has stalled can be cancelled, and was asked for a level that fits", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    VideoEncoder.prototype.flush = () => ((window.stalled = true), new Promise(() => undefined));
    const { configure } = VideoEncoder.prototype;
    VideoEncoder.prototype.configure = function (config) {
      window.codec = config.codec;
      configure.call(this, config);
    };
  });
  await page.addInitScript(refuseClipWorker);
  await skipDrawing(page);
  await clipAfter(game, page, 30);
  await game.choose("Size", "480p");
  await game.button("Save video").click();
  await poll(() => page.evaluate(() => window.stalled && window.codec)).toBe("avc1.64001f");
  await game.button("Cancel").click();
  await expect(status(page)).toHaveText("Cancelled.");
  expect((await game.save("Save replay")).name).toMatch(/\.bsreplay$/);
});

test("with Shake off, a blast moves nothing far from it", async ({ game, page }) => {
  await game.open("", { manual: true });
  await game.button("Settings").click();
  await game.choose("Shake", "Off");
  await recordOwnGoal(game, page);
  await game.choose("Size", "480p");
  const strips = [];
  for (const position of ["60", "97"]) {
    await page.getByRole("slider", { name: "Position" }).fill(position);
    const [still] = (await readImage(page, (await game.save("Save PNG")).path, "image/png")).frames;
    // Under the enemies' way in, and above the base. A shake changes a sixth of it.
    strips.push(still.slice(still.length / 4, still.length / 2));
  }
  expect(differenceOf(...strips)).toBeLessThan(0.02);
});

test("a clip of the tower defence moves and sounds, with a tower that was built in a pause", async ({
  game,
  page,
}) => {
  await game.open("game=defence&seed=1&stage=2", { manual: true });
  await game.reach("play");
  await page.keyboard.press("KeyN");
  await game.ticks(200);
  for (const key of ["KeyP", "KeyE", "Enter", "Enter", "KeyT", "ArrowRight", "Digit2", "Enter", "KeyP"])
    await page.keyboard.press(key);
  await game.ticks(90);
  await page.keyboard.press("KeyV");

  await page.getByRole("slider", { name: "Start of the clip" }).fill("230");
  await game.choose("Size", "480p");
  const { name, path } = await game.save("Save video");
  expect(name).toMatch(/^brick-and-steel-defence-map-2-/);
  const video = await readVideo(page, path);
  expect(video.frames).toHaveLength(30);
  expect(differenceOf(video.frames[0], video.frames[29])).toBeGreaterThan(0);
  expect(video.sound.some((sample) => sample > 0.1)).toBe(true);
});

test("no encoder loads before the dialog opens", async ({ game, page }) => {
  const loaded = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => /video|gif|aac/.test(name)),
    );
  await game.start();
  await game.ticks(30);
  expect(await loaded()).toBe(false);
  await page.keyboard.press("KeyV");
  await poll(loaded).toBe(true);
});

test.describe("a browser that lacks", () => {
  test("H.264 writes WebM", async ({ game, page }) => {
    skipDrawingInClips(page);
    await page.addInitScript(() => {
      const { isConfigSupported } = VideoEncoder;
      VideoEncoder.isConfigSupported = async (config) =>
        config.codec.startsWith("avc") ? { supported: false } : isConfigSupported(config);
    });
    await clipAfter(game, page, 30);
    await game.choose("Size", "480p");
    const { name, path } = await game.save("Save video");
    expect(name).toMatch(/\.webm$/);
    expect(await readVideo(page, path)).toMatchObject({ codecs: ["vp9", "opus"], frames: { length: 15 } });
  });

  test("a sound encoder says so before and after", async ({ game, page }) => {
    skipDrawingInClips(page);
    await page.addInitScript(() => delete window.AudioEncoder && delete window.WebAssembly);
    await clipAfter(game, page, 30);
    await expect(page.getByText("MP4 without sound")).toBeVisible();
    await game.choose("Size", "480p");
    expect((await readVideo(page, (await game.save("Save video")).path)).codecs).toEqual(["avc"]);
    await expect(status(page)).toContainText("without sound");
  });

  test("a video encoder says so, and still saves a GIF", async ({ game, page }) => {
    skipDrawingInClips(page);
    await page.addInitScript(() => delete window.VideoEncoder);
    await clipAfter(game, page, 30);
    await expect(page.getByText("This browser has no video encoder.")).toBeVisible();
    await expect(game.button("Save video")).toBeDisabled();
    await game.choose("Size", "480p");
    expect((await game.save("Save GIF")).name).toMatch(/\.gif$/);
  });
});
