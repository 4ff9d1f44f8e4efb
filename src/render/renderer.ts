import { ColorManagement, LinearSRGBColorSpace, WebGLRenderer } from "three";

// Light is baked and colours are painted as they should appear, so nothing is converted.
ColorManagement.enabled = false;

export const QUALITIES = ["auto", "low", "medium", "high"] as const;
export type Quality = (typeof QUALITIES)[number];

/** Returns nothing where the browser has no WebGL2. */
export function createRenderer(canvas: HTMLCanvasElement, quality: Quality): WebGLRenderer | undefined {
  const antialias = quality === "auto" ? hasGpu() : quality !== "low";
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

/** Browsers allow few contexts, and drop the oldest, so one that is done with is given back at once. */
export function releaseRenderer(renderer: WebGLRenderer): void {
  renderer.dispose();
  renderer.forceContextLoss();
}

/** Without one, antialiasing halves the frame rate. A context cannot drop it later, so a spare one is asked. */
function hasGpu(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2");
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = String(names && gl?.getParameter(names.UNMASKED_RENDERER_WEBGL));
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return !/SwiftShader|llvmpipe|Basic Render/.test(name);
}
