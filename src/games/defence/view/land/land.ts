import { DataTexture, type IUniform, ShaderMaterial, Vector3 } from "three";
import { rgb } from "../../../../engine/render/colour.ts";
import { GLINT, NOISE, PROJECT, SUNLIGHT } from "../../../../engine/render/mesh/glsl.ts";
import { createMesh, type ShaderMesh, replaceGeometry } from "../../../../engine/render/mesh/shader-mesh.ts";
import { PASS_TO_LIGHTING, LIT } from "../../../../engine/render/scene/lighting.ts";
import { VOXELS } from "../../../../engine/render/voxels.ts";
import { lookoutsOf } from "../../sim/features/sight.ts";
import type { DefenceState } from "../../sim/state.ts";
import { paintGround } from "./ground.ts";
import { addSides, propQuads, surfaceQuads } from "./land-quads.ts";
import { AT_NIGHT, Night } from "./night.ts";
import { padBoxes } from "./pads.ts";
import { COLUMNS, PIXELS, ROWS } from "./pixels.ts";
import { sceneryBoxes } from "./scenery.ts";
import { DEPTH, SIM_SCALE, WIDTH } from "../scale.ts";
import type { MapLayout } from "./map-layout.ts";

/** The ground's fourth channel is its light at night, since without a GPU a second texture would slow every pixel. */
const GROUND = /* glsl */ `
  uniform sampler2D ground;
  uniform float night;
  ${AT_NIGHT}
  vec4 groundAt(vec3 world) { return texture2D(ground, world.xz / vec2(${WIDTH}.0, ${DEPTH}.0)); }
  vec3 inLight(vec3 colour, float light) { return mix(colour, atNight(colour, light), night); }
`;

const vertexShader = /* glsl */ `
  attribute vec4 paint;
  varying vec3 vWorld;
  varying vec3 vColour;
  ${PROJECT} ${SUNLIGHT} ${PASS_TO_LIGHTING} ${GROUND}
  void main() {
    vWorld = position - 0.01 * normal;
    vColour = paint.rgb * sunlight(normal);
    #ifdef PROPS
      vec3 glowing = paint.a < 1.0 ? vColour : 1.15 * paint.rgb;
      vColour = mix(inLight(vColour, groundAt(vWorld).a), glowing, night * paint.a);
    #endif
    passToLighting(position, normal);
    gl_Position = project(position);
  }
`;

const SURFACE = /* glsl */ `
  uniform float time;
  uniform vec3 crest;
  varying vec3 vWorld;
  varying vec3 vColour;
  ${NOISE} ${LIT} ${GROUND}
`;

const SOIL = /* glsl */ `
  ${SURFACE}
  void main() {
    vec4 painted = groundAt(vWorld);
    gl_FragColor = vec4(lit(inLight(painted.rgb, painted.a) * vColour), 1.0);
  }
`;

const WATER = /* glsl */ `
  ${SURFACE} ${GLINT}
  void main() {
    vec2 at = floor(vWorld.xz * ${VOXELS}.0) / ${VOXELS}.0;
    float wave = sin(at.y * 5.0 + 1.6 * sin(at.x * 1.7 + time) - time * 1.5) + 0.6 * sin(at.x * 2.9 + at.y - time);
    vec4 painted = groundAt(vWorld);
    vec3 colour = inLight(mix(painted.rgb * (1.0 + 0.04 * wave), crest, 0.4 * step(1.45, wave)), painted.a);
    #ifdef DETAILS
      colour += glint(vWorld.xz, time);
    #endif
    gl_FragColor = vec4(lit(colour), 1.0);
  }
`;

const PROPS = /* glsl */ `
  ${SURFACE}
  void main() {
    vec3 colour = vColour;
    #ifdef DETAILS
      vec3 voxel = floor(vWorld * ${VOXELS}.0);
      colour *= 0.96 + 0.08 * noise(voxel.xz + voxel.y * 17.0);
    #endif
    gl_FragColor = vec4(lit(colour), 1.0);
  }
`;

/** All of a map that stays still: ground, water, slots and scenery, and the light on them at night. */
export class Land {
  readonly meshes: readonly [props: ShaderMesh, soil: ShaderMesh, water: ShaderMesh];
  readonly night = new Night();
  heightAt: MapLayout["heightAt"] = () => 0;
  private readonly pixels = new Uint8Array(4 * PIXELS);
  private readonly ground = new DataTexture(this.pixels, COLUMNS, ROWS);
  private readonly crest = new Vector3();
  private readonly darkness = { value: 0 };
  private shownPools: string | undefined;

  constructor(time: IUniform) {
    const uniforms = {
      time,
      night: this.darkness,
      ground: { value: this.ground },
      crest: { value: this.crest },
    };
    const mesh = (fragmentShader: string, defines = {}): ShaderMesh =>
      createMesh(new ShaderMaterial({ uniforms, vertexShader, fragmentShader, defines }));
    this.meshes = [mesh(PROPS, { PROPS: true }), mesh(SOIL), mesh(WATER)];
  }

  build(layout: MapLayout): void {
    const boxes = [...sceneryBoxes(layout), ...padBoxes(layout)];
    this.pixels.set(paintGround(layout, boxes));
    this.ground.needsUpdate = true;
    this.crest.set(...rgb(layout.theme.water[2]));
    this.heightAt = layout.heightAt;
    this.night.build(layout);
    this.darkness.value = Number(layout.night);
    this.shownPools = undefined;
    replaceGeometry(this.meshes[0], propQuads(boxes).build());
    replaceGeometry(this.meshes[1], addSides(surfaceQuads(layout, false), layout).build());
    replaceGeometry(this.meshes[2], surfaceQuads(layout, true).build());
  }

  /** Lights the ground round each Spotter, and round the player's tank. */
  draw(state: DefenceState): void {
    const { night, pixels } = this;
    if (!night.isOn) return;
    const pools = lookoutsOf(state)
      .filter(({ seesInDark }) => seesInDark)
      .map(({ x, y, reach }) => ({ x: x / SIM_SCALE, z: y / SIM_SCALE, reach: reach / SIM_SCALE }));
    const text = JSON.stringify(pools);
    if (text === this.shownPools) return;
    this.shownPools = text;
    night.setPools(pools);
    night.light.forEach((light, pixel) => (pixels[4 * pixel + 3] = 255 * light));
    this.ground.needsUpdate = true;
  }
}
