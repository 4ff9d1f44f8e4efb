import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import which from "which";
import { installByApt } from "../support/apt.js";

/** Each frame is read back as grey pixels, this many square. */
const SIDE = 64;

/** Gives a video's `codecs`, `width`, `height`, `seconds`, `frames` and mono `sound` at 48 kHz. */
export function readVideo(page, path) {
  const hasFfmpeg = which.sync("ffprobe", { nothrow: true }) ?? installByApt("ffmpeg");
  return hasFfmpeg ? readWithFfmpeg(path) : readWithMediabunny(page, path);
}

function readWithFfmpeg(path) {
  const run = (tool, options) =>
    execFileSync(tool, ["-v", "error", "-i", path, ...options.split(" ")], { maxBuffer: 1e9 });
  const { streams, format } = JSON.parse(run("ffprobe", "-show_streams -show_format -of json"));
  const grey = run("ffmpeg", `-an -vsync passthrough -vf scale=${SIDE}:${SIDE} -pix_fmt gray -f rawvideo -`);
  const sound = streams.length > 1 ? run("ffmpeg", "-vn -af pan=mono|c0=c0 -ar 48000 -f f32le -") : [];
  return {
    codecs: streams.map(({ codec_name }) => codec_name.replace("h264", "avc")),
    width: streams[0].width,
    height: streams[0].height,
    seconds: Number(streams[0].duration ?? format.duration),
    frames: Array.from({ length: grey.length / SIDE ** 2 }, (_, at) =>
      grey.subarray(at * SIDE ** 2, (at + 1) * SIDE ** 2),
    ),
    sound: new Float32Array(new Uint8Array(sound).buffer),
  };
}

export async function readWithMediabunny(page, path) {
  const reader = await blankPage(page);
  await reader.route("/mediabunny.mjs", (route) =>
    route.fulfill({ path: "node_modules/mediabunny/dist/bundles/mediabunny.mjs" }),
  );
  const video = await reader.evaluate(
    async ([bytes, side]) => {
      const { ALL_FORMATS, AudioBufferSink, BufferSource, CanvasSink, Input } =
        await import("/mediabunny.mjs");
      const input = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
      const [picture, audio] = await input.getTracks();
      const [frames, sound] = [[], []];
      for await (const { canvas } of new CanvasSink(picture, {
        width: side,
        height: side,
        fit: "fill",
      }).canvases()) {
        frames.push(
          canvas
            .getContext("2d")
            .getImageData(0, 0, side, side)
            .data.filter((_, at) => at % 4 === 1),
        );
      }
      for await (const { buffer } of audio ? new AudioBufferSink(audio).buffers() : [])
        sound.push(...buffer.getChannelData(0));
      const codecs = [picture, audio].filter(Boolean).map(({ codec }) => codec);
      const seconds = await picture.computeDuration();
      return {
        codecs,
        width: picture.displayWidth,
        height: picture.displayHeight,
        seconds,
        frames,
        sound: Float32Array.from(sound),
      };
    },
    [new Uint8Array(readFileSync(path)), SIDE],
  );
  return video;
}

/** Reads a GIF or a PNG as the browser shows it. */
export async function readImage(page, path, type) {
  const reader = await blankPage(page);
  const image = await reader.evaluate(
    async ([data, type, side]) => {
      const decoder = new ImageDecoder({ data, type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const pen = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
      const read = { loops: repetitionCount === Infinity, seconds: 0, frames: [] };
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        pen.clearRect(0, 0, side, side);
        pen.drawImage(image, 0, 0, side, side);
        read.frames.push(pen.getImageData(0, 0, side, side).data.filter((_, at) => at % 4 === 1));
        Object.assign(read, {
          width: image.displayWidth,
          height: image.displayHeight,
          seconds: read.seconds + image.duration / 1e6,
        });
        image.close();
      }
      return read;
    },
    [new Uint8Array(readFileSync(path)), type, SIDE],
  );
  return image;
}

/** On the game's origin, which counts as secure, and free of whatever a test has done to its own page. */
async function blankPage(page) {
  // Each new page is a new process, so a test keeps its first.
  const open = page
    .context()
    .pages()
    .find((each) => each.url().endsWith("/blank"));
  if (open) return open;
  const reader = await page.context().newPage();
  await reader.route("/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await reader.goto("/blank");
  return reader;
}

/** The share of pixels that plainly differ between two frames. */
export function differenceOf(one, other) {
  return one.filter((value, at) => Math.abs(value - other[at]) > 24).length / one.length;
}

/** The time at which sound first passes a level. */
export function onsetOf(sound, level) {
  return sound.findIndex((sample) => Math.abs(sample) > level) / 48_000;
}

/** The share of a sound's energy that is in one steady tone. Silence gives NaN. */
export function shareOfTone(sound, hertz) {
  let [cosine, sine, energy] = [0, 0, 0];
  sound.forEach((sample, at) => {
    const angle = (2 * Math.PI * hertz * at) / 48_000;
    cosine += sample * Math.cos(angle);
    sine += sample * Math.sin(angle);
    energy += sample ** 2;
  });
  return (2 * (cosine ** 2 + sine ** 2)) / (sound.length * energy);
}
