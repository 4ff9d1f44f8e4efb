import { type IUniform, ShaderMaterial } from "three";
import { NOISE, PROJECT, SUNLIGHT } from "../../render/glsl.ts";
import { createLayer, type Layer, replaceGeometry } from "../../render/layer.ts";
import { FACES, Quads } from "../../render/quads.ts";
import { Cell, cellAt, GRID } from "../sim/field.ts";

const BED_DEPTH = 0.6;
const WATER_DEPTH = 0.24;

const vertexShader = /* glsl */ `
  varying vec3 vWorld;
  flat varying float vLight;
  ${PROJECT} ${SUNLIGHT}
  void main() {
    vWorld = position;
    vLight = sunlight(normal);
    gl_Position = project(position);
  }
`;

/** Red in `plan` is what casts a shadow, and green is dry land. Filtering blurs both over a cell. */
const SURFACE = /* glsl */ `
  uniform sampler2D plan;
  uniform float time, tilt;
  varying vec3 vWorld;
  flat varying float vLight;
  ${NOISE}
  float shadow() {
    return smoothstep(0.08, 0.8, texture2D(plan, (vWorld.xz - vec2(0.24, 0.28)) / ${GRID}.0).r);
  }
`;

const GROUND = /* glsl */ `
  ${SURFACE}
  void main() {
    vec2 block = floor(vWorld.xz * 0.5);
    float checker = mod(block.x + block.y, 2.0);
    // Black from above, as in 1985. Tilted, it is lifted just enough to take shadows.
    vec3 colour = mix(vec3(0.0), vec3(0.15, 0.16, 0.195), tilt) + checker * 0.014 * tilt;
    gl_FragColor = vec4(colour * (1.0 - 0.62 * shadow()), 1.0);
  }
`;

const SAND = /* glsl */ `
  ${SURFACE}
  void main() {
    vec2 grain = floor(vWorld.xz * 8.0) / 8.0;
    float ripple = sin(grain.y * 7.0 + grain.x * 2.0 + 1.8 * sin(grain.x * 2.3));
    vec3 colour = vec3(0.58, 0.47, 0.33) * (0.94 + 0.06 * ripple + 0.08 * noise(vWorld.xz * 8.0));
    gl_FragColor = vec4(colour * (1.0 - 0.45 * shadow()), 1.0);
  }
`;

const ICE = /* glsl */ `
  ${SURFACE}
  void main() {
    vec2 grain = floor(vWorld.xz * 8.0);
    vec2 inSlab = mod(grain, 16.0);
    // Slabs a block square with slanting glints, dark enough for a silver tank to stand out on.
    float slant = mod(inSlab.x + inSlab.y + floor(noise(vWorld.xz * 0.5) * 6.0), 17.0);
    float glint = float(slant == 9.0 || slant == 10.0 || slant == 13.0) * step(0.12, noise(grain));
    float lit = float(min(inSlab.x, inSlab.y) == 0.0), shaded = float(max(inSlab.x, inSlab.y) == 15.0);
    vec3 colour = vec3(0.42, 0.6, 0.7) * (1.06 - 0.006 * (inSlab.x + inSlab.y) + 0.04 * noise(grain * 0.5));
    colour = mix(colour, vec3(0.86, 0.96, 1.0), max(0.5 * glint, 0.35 * lit)) * (1.0 - 0.16 * shaded);
    gl_FragColor = vec4(colour * (1.0 - 0.4 * shadow()), 1.0);
  }
`;

const BED = /* glsl */ `
  ${SURFACE}
  void main() {
    // Under the surface the pebbles seem to wobble.
    vec2 at = vWorld.xz + vWorld.y + 0.06 * sin(vWorld.zx * 3.0 + time * 2.0) * step(vWorld.y, -${WATER_DEPTH});
    gl_FragColor = vec4(vec3(0.5, 0.46, 0.38) * (0.55 + 0.6 * noise(at * 3.0)) * vLight, 1.0);
  }
`;

const WATER = /* glsl */ `
  ${SURFACE}
  void main() {
    vec2 at = (floor(vWorld.xz * 8.0) + 0.5) / 8.0;
    float swell = sin(at.y * 4.4 + 1.3 * sin(at.x * 2.1 + time * 1.1) - time * 2.0);
    float chop = sin(at.x * 3.3 - at.y * 1.2 + time * 1.4);
    float crest = step(1.42, swell + 0.62 * chop);
    float shore = texture2D(plan, at / ${GRID}.0).g;
    float foam = step(0.37 + 0.07 * sin(time * 2.2 + (at.x + at.y) * 2.5), shore);
    vec3 colour = mix(vec3(0.04, 0.27, 0.8), vec3(0.1, 0.52, 0.95), 0.3 + 0.2 * swell + shore);
    float white = max(crest * 0.7, foam * 0.5);
    gl_FragColor = vec4(mix(colour, vec3(0.82, 0.95, 1.0), white), 0.72 + 0.25 * white - 0.2 * shore);
  }
`;

/** The ground, the sand or ice, and the water in its sunken bed. */
export class Floor {
  readonly ground: Layer;
  readonly sand: Layer;
  readonly ice: Layer;
  readonly bed: Layer;
  readonly water: Layer;

  constructor(uniforms: Record<"plan" | "time" | "tilt", IUniform>) {
    const layer = (fragmentShader: string, transparent = false): Layer =>
      createLayer(new ShaderMaterial({ uniforms, vertexShader, fragmentShader, transparent }));
    this.ground = layer(GROUND);
    this.sand = layer(SAND);
    this.ice = layer(ICE);
    this.bed = layer(BED);
    this.water = layer(WATER, true);
  }

  lay(cells: readonly Cell[], icy: boolean): void {
    const isWater = (cell: Cell): boolean => cell === Cell.water;
    replaceGeometry(
      this.ground,
      sheet(cells, (cell) => cell !== Cell.water && cell !== Cell.sand, 0).build(),
    );
    replaceGeometry(this.sand, sheet(cells, (cell) => cell === Cell.sand && !icy, 0).build());
    replaceGeometry(this.ice, sheet(cells, (cell) => cell === Cell.sand && icy, 0).build());
    replaceGeometry(this.water, sheet(cells, isWater, -WATER_DEPTH).build());
    replaceGeometry(this.bed, addBanks(sheet(cells, isWater, -BED_DEPTH), cells).build());
  }
}

/** A quad a cell: joining them into strips would leave hairline cracks where strips meet. */
function sheet(cells: readonly Cell[], covers: (cell: Cell) => boolean, height: number): Quads {
  const quads = new Quads();
  cells.forEach((cell, index) => {
    if (covers(cell)) quads.add(FACES.top, [index % GRID, height, Math.floor(index / GRID)], [1, 0, 1]);
  });
  return quads;
}

function addBanks(quads: Quads, cells: readonly Cell[]): Quads {
  cells.forEach((cell, index) => {
    if (cell === Cell.water) return;
    const [column, row] = [index % GRID, Math.floor(index / GRID)];
    for (const face of [FACES.south, FACES.east, FACES.west]) {
      const faces = cellAt(cells, column + face.normal[0], row + face.normal[2]);
      if (faces === Cell.water) quads.add(face, [column, -BED_DEPTH, row], [1, BED_DEPTH, 1]);
    }
  });
  return quads;
}
