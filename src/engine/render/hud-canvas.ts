import { CanvasTexture, NearestFilter, ShaderMaterial, Vector4 } from "three";
import { createCanvas } from "./create-canvas.ts";
import { createMesh, type ShaderMesh } from "./mesh/shader-mesh.ts";
import { FACES, Quads } from "./mesh/quads.ts";
import type { ChangedTiles } from "./redraw/changed-tiles.ts";
import type { Framing, Overlay } from "./view.ts";

const vertexShader = /* glsl */ `
  uniform vec4 rect;
  uniform float depth;
  varying vec2 vAt;
  void main() {
    vAt = position.xz;
    vec2 picture = rect.xy + vAt * rect.zw;
    gl_Position = vec4(picture.x * 2.0 - 1.0, 1.0 - picture.y * 2.0, depth, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  uniform sampler2D picture;
  uniform float opacity;
  varying vec2 vAt;
  void main() { gl_FragColor = texelFetch(picture, ivec2(vAt * vec2(textureSize(picture, 0))), 0) * opacity; }
`;

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A piece of the HUD: painted in 2D when what it says changes, and shown pixel for pixel. */
export class HudCanvas {
  readonly mesh: ShaderMesh;
  private readonly canvas = createCanvas();
  private readonly texture = new CanvasTexture(this.canvas);
  private readonly uniforms = {
    rect: { value: new Vector4() },
    picture: { value: this.texture },
    opacity: { value: 1 },
    depth: { value: 0 },
  };
  private content: string | undefined;
  /** As it was in the last frame. */
  private readonly drawn = {
    rect: new Vector4(),
    onScreen: { left: 2, right: 2, bottom: 2, top: 2 },
    opacity: 0,
    version: 0,
  };

  constructor() {
    Object.assign(this.texture, {
      flipY: false,
      premultiplyAlpha: true,
      generateMipmaps: false,
      minFilter: NearestFilter,
      magFilter: NearestFilter,
    });
    const material = new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader,
      fragmentShader,
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
    });
    this.mesh = createMesh(material, new Quads().add(FACES.top, [0, 0, 0], [1, 0, 1]).build());
    this.hide();
  }

  /** Calls `paint` only if the size or `content`, a key for everything that it shows, has changed. */
  update(width: number, height: number, content: string, paint: (context: Context2D) => void): void {
    const { canvas } = this;
    const [columns, rows] = [Math.max(1, Math.round(width)), Math.max(1, Math.round(height))];
    if (canvas.width !== columns || canvas.height !== rows) {
      // A texture keeps its first size, so a new size needs a new one.
      this.texture.dispose();
      canvas.width = columns;
      canvas.height = rows;
    } else if (content === this.content) return;

    // Kept in memory, as it is small and is only ever read back into a texture.
    const context = (canvas as OffscreenCanvas).getContext("2d", { willReadFrequently: true });
    if (!context) return;
    context.clearRect(0, 0, columns, rows);
    paint(context);
    this.content = content;
    this.texture.needsUpdate = true;
  }

  /** Shows it with its middle at a pixel. */
  show(x: number, y: number, framing: Framing, opacity = 1): void {
    const { width, height } = this.canvas;
    this.uniforms.rect.value.set(
      Math.round(x - width / 2) / framing.width,
      Math.round(y - height / 2) / framing.height,
      width / framing.width,
      height / framing.height,
    );
    this.uniforms.opacity.value = opacity;
    this.mesh.visible = !framing.overlay;
    if (framing.overlay) this.showInPage(framing.overlay);
  }

  /** In front of everything but the pieces of a higher `layer`. Its depth is what keeps it from being drawn twice. */
  setLayer(layer: number): void {
    this.uniforms.depth.value = -0.999 - layer * 1e-4;
    this.mesh.material.depthTest = true;
  }

  markChange(changed: ChangedTiles): void {
    const { drawn, texture } = this;
    const rect = this.uniforms.rect.value;
    const opacity = this.mesh.visible ? this.uniforms.opacity.value : 0;
    if (
      opacity === drawn.opacity &&
      (opacity === 0 || (texture.version === drawn.version && rect.equals(drawn.rect)))
    )
      return;
    const { x, y, z, w } = drawn.rect.copy(rect);
    changed.addRect(drawn.onScreen);
    drawn.onScreen = { left: 2 * x - 1, right: 2 * (x + z) - 1, bottom: 1 - 2 * (y + w), top: 1 - 2 * y };
    changed.addRect(drawn.onScreen);
    drawn.opacity = opacity;
    drawn.version = texture.version;
  }

  skipIfUnchanged(changed: ChangedTiles): void {
    this.mesh.visible &&= changed.touches(this.drawn.onScreen);
  }

  hide(): void {
    this.mesh.visible = false;
  }

  private showInPage(overlay: Overlay): void {
    const { canvas, uniforms } = this;
    if (canvas instanceof HTMLCanvasElement)
      overlay.show(canvas, uniforms.rect.value, uniforms.opacity.value);
  }
}
