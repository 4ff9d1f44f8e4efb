import { ColorManagement, LinearSRGBColorSpace, WebGLRenderer } from "three";

// Light is baked and colours are painted as they should appear, so nothing is converted.
ColorManagement.enabled = false;

/** Returns nothing where the browser has no WebGL2. */
export function createRenderer(canvas: HTMLCanvasElement, antialias: boolean): WebGLRenderer | undefined {
  const context = canvas.getContext("webgl2", {
    antialias,
    alpha: false,
    powerPreference: "high-performance",
  });
  if (!context) return undefined;
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.outputColorSpace = LinearSRGBColorSpace;
  // Views add their layers in the order in which they must be drawn.
  renderer.sortObjects = false;
  return renderer;
}
