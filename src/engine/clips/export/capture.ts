import { VideoSample } from "mediabunny";
import type { AnyCanvas } from "../../render/create-canvas.ts";
import { hasGpu } from "../../render/renderer.ts";
import type { Size } from "../clip.ts";

type Capture = (time: { timestamp: number; duration: number }) => VideoSample;

/**
 * Returns a function that takes what a canvas has just drawn. With a GPU the picture can stay there. Without one,
 * the browser would copy it several times, so its pixels are read directly.
 */
export function captureOf(canvas: AnyCanvas, { width, height }: Size): Capture {
  // For a union, which overload the compiler picks depends on the order in which it read the files.
  const gl = (canvas as OffscreenCanvas).getContext("webgl2");
  if (!gl || hasGpu()) return (time) => new VideoSample(canvas, time);
  const row = 4 * width;
  const [fromBelow, fromAbove] = [new Uint8Array(row * height), new Uint8Array(row * height)];
  return ({ timestamp, duration }) => {
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, fromBelow);
    for (let y = 0; y < height; y++)
      fromAbove.set(fromBelow.subarray(y * row, (y + 1) * row), (height - 1 - y) * row);
    const frame = new VideoFrame(fromAbove, {
      format: "RGBX",
      codedWidth: width,
      codedHeight: height,
      timestamp: 0,
    });
    return new VideoSample(frame, { timestamp, duration });
  };
}
