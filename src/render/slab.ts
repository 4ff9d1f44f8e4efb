import { Group, ShaderMaterial } from "three";
import type { Subject } from "./camera.ts";
import { FRAME_GREY, rgb } from "./colour.ts";
import { NOISE, PROJECT, SUNLIGHT } from "./glsl.ts";
import { createLayer, type Layer } from "./layer.ts";
import { FACES, OUTER_FACES, Quads, SEEN_FACES } from "./quads.ts";

/** The width of the frame round a field. */
export const RIM = 1;
const RIM_HEIGHT = 0.3;
const THICKNESS = 2;

/** What lies beyond the backdrop's last ring: the same colour, so that its edge cannot be seen. */
export const FAR_COLOUR = [0.055, 0.07, 0.115] as const;

const frameGrey = `vec3(${rgb(FRAME_GREY).join()})`;

const slabVertex = /* glsl */ `
  attribute vec4 paint;
  varying vec3 vWorld;
  flat varying vec4 vPaint;
  ${PROJECT} ${SUNLIGHT}
  void main() {
    vWorld = position - 0.01 * normal;
    vPaint = vec4(paint.rgb * sunlight(normal), paint.a);
    gl_Position = project(position);
  }
`;

const slabFragment = /* glsl */ `
  uniform float tilt;
  varying vec3 vWorld;
  flat varying vec4 vPaint;
  ${NOISE}
  void main() {
    // The tag is the size of the stones. From straight above the frame is one flat grey.
    vec3 stone = floor(vWorld / vPaint.a);
    float grain = noise(vec2(stone.x, stone.z + stone.y * 31.0)) - 0.5;
    gl_FragColor = vec4(vPaint.rgb * (1.0 + tilt * (0.12 + grain * (0.34 - 0.26 * vPaint.a))), 1.0);
  }
`;

const backdropVertex = /* glsl */ `
  uniform float tilt;
  uniform vec2 halfSize;
  varying vec3 vColour;
  ${PROJECT}
  void main() {
    vec2 outside = abs(position.xz - halfSize - vec2(0.8, 0.9)) - halfSize;
    float away = length(max(outside, 0.0));
    vec3 lit = mix(vec3(0.2, 0.27, 0.38), vec3(${FAR_COLOUR.join()}), smoothstep(0.0, 30.0, away));
    vColour = mix(${frameGrey}, lit * (0.3 + 0.7 * smoothstep(0.0, 3.6, away)), tilt);
    gl_Position = project(position);
  }
`;

const backdropFragment = /* glsl */ `
  varying vec3 vColour;
  void main() {
    // A little dither keeps the dark gradient from banding.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    gl_FragColor = vec4(vColour + dither / 255.0, 1.0);
  }
`;

/** The solid block that a field lies in, and the backdrop that it stands on. */
export class Slab {
  readonly layers = new Group();
  readonly subject: Subject;
  readonly sideways: Subject;
  private readonly tilt = { value: 0 };
  private readonly backdrop: Layer;

  constructor(width: number, depth: number) {
    this.subject = {
      x: width / 2,
      z: depth / 2,
      width: width + 2 * RIM,
      depth: depth + 2 * RIM,
      below: THICKNESS,
      above: 0.8,
    };
    this.sideways = { ...this.subject, width: this.subject.depth, depth: this.subject.width };
    const uniforms = { tilt: this.tilt, halfSize: { value: [width / 2, depth / 2] } };
    const stone = new ShaderMaterial({ uniforms, vertexShader: slabVertex, fragmentShader: slabFragment });
    const cloth = new ShaderMaterial({
      uniforms,
      vertexShader: backdropVertex,
      fragmentShader: backdropFragment,
    });
    this.backdrop = createLayer(cloth, backdropQuads(width, depth).build());
    this.layers.add(createLayer(stone, slabQuads(width, depth).build()), this.backdrop);
  }

  setTilt(tilt: number): void {
    this.tilt.value = tilt;
    // From straight above it is one colour, which clearing the picture gives for nothing.
    this.backdrop.visible = tilt > 0;
  }
}

function slabQuads(width: number, depth: number): Quads {
  const grey = rgb(FRAME_GREY);
  const outer = width + 2 * RIM;
  const height = RIM_HEIGHT + 0.6;
  const quads = new Quads()
    .addBox(OUTER_FACES, [-RIM, -0.6, depth], [outer, height, RIM], grey, 1)
    .addBox(SEEN_FACES, [-RIM, -0.6, 0], [RIM, height, depth], grey, 1)
    .addBox(SEEN_FACES, [width, -0.6, 0], [RIM, height, depth], grey, 1)
    .addBox(SEEN_FACES, [-RIM, -0.6, -RIM], [outer, height, RIM], grey, 1);

  const strata = [
    { top: -0.6, bottom: -1.5, colour: "#8a5a3a" },
    { top: -1.5, bottom: -THICKNESS, colour: "#5c4032" },
  ];
  for (const { top, bottom, colour } of strata) {
    quads.addBox(
      SEEN_FACES.slice(1),
      [-RIM, bottom, -RIM],
      [outer, top - bottom, depth + 2 * RIM],
      rgb(colour),
      0.25,
    );
  }
  return quads;
}

/** A grid that is fine near the slab, where its shadow falls, with a hole where the slab hides it. */
function backdropQuads(width: number, depth: number): Quads {
  const steps = [0, 1, 2, 3, 4.5, 7, 11, 16, 22, 31];
  const lines = (size: number): number[] => [
    ...steps.map((step) => -step).reverse(),
    2,
    size - 2,
    ...steps.map((step) => size + step),
  ];
  const spans = (size: number): [number, number][] =>
    lines(size).flatMap((from, index, all) => (index === 0 ? [] : [[all[index - 1] ?? 0, from]]));

  const quads = new Quads();
  for (const [west, east] of spans(width)) {
    for (const [north, south] of spans(depth)) {
      const hidden = west >= 0 && east <= width && north >= 0 && south <= depth;
      if (!hidden) quads.add(FACES.top, [west, -THICKNESS, north], [east - west, 0, south - north]);
    }
  }
  return quads;
}
