import { ColorManagement, LinearSRGBColorSpace, WebGLRenderer } from "three";
import { type AnyCanvas, createCanvas } from "./create-canvas.ts";
import { FEATURES, type Preset } from "./quality.ts";

// Light is baked and colours are painted as they should appear, so nothing is converted.
ColorManagement.enabled = false;

/** A context cannot switch antialiasing on or off, so a renderer never changes its preset. */
export type Renderer = WebGLRenderer & {
  readonly preset: Preset;
  /** Whether the canvas keeps each frame for the next to draw over. That is quicker only without a GPU. */
  readonly keepsPicture: boolean;
};

/** Returns nothing where the browser has no WebGL2. */
export function createRenderer(canvas: AnyCanvas, preset: Preset): Renderer | undefined {
  // On the union, which overload TypeScript picks depends on the order in which it met the two types.
  const context = (canvas as OffscreenCanvas).getContext("webgl2", {
    preserveDrawingBuffer: preset === "low" && !hasGpu(),
    antialias: FEATURES[preset].antialias,
    // The picture is opaque, but a context without alpha masks each write, which costs a frame 5 ms without a GPU.
    alpha: true,
    powerPreference: "high-performance",
  });
  if (!context) return undefined;
  const renderer = new WebGLRenderer({ canvas, context });
  flatFromFirstVertex(context);
  canvas.addEventListener("webglcontextrestored", () => flatFromFirstVertex(context));
  renderer.setClearAlpha(1);
  renderer.outputColorSpace = LinearSRGBColorSpace;
  // Views add their meshes in the order in which they must be drawn.
  renderer.sortObjects = false;
  const keepsPicture = context.getContextAttributes()?.preserveDrawingBuffer === true;
  return Object.assign(renderer, { preset, keepsPicture });
}

interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

/**
 * WebGL takes a `flat` varying from a triangle's last vertex, which Metal and Direct3D must imitate at a high
 * cost. The extension is offered just there. Every shader gives all three vertices the same value.
 */
function flatFromFirstVertex(context: WebGL2RenderingContext): void {
  const extension = context.getExtension("WEBGL_provoking_vertex") as ProvokingVertex | null;
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

/** Browsers allow few contexts, and drop the oldest, so one that is done with is given back at once. */
export function releaseRenderer(renderer: Renderer): void {
  renderer.dispose();
  renderer.forceContextLoss();
}

let rendererName: string | undefined;

export function hasGpu(): boolean {
  return !/SwiftShader|llvmpipe|Basic Render/.test((rendererName ??= readRendererName()));
}

function readRendererName(): string {
  const gl = (createCanvas() as OffscreenCanvas).getContext("webgl2");
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = String(names && gl?.getParameter(names.UNMASKED_RENDERER_WEBGL));
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return name;
}
