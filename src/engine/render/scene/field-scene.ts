import { LessDepth, NoBlending, type Object3D, Scene } from "three";
import { Background, type BackgroundParts } from "./background.ts";
import { FieldCamera } from "./camera.ts";
import { Effects } from "../effects.ts";
import { disposeMeshes, type ShaderMesh, meshesIn } from "../mesh/shader-mesh.ts";
import type { Lens } from "./lens.ts";
import { Lighting } from "./lighting.ts";
import { Models } from "../models.ts";
import { topsOf } from "../mesh/quads.ts";
import { FEATURES, type Features } from "../quality.ts";
import type { Rect } from "../rect.ts";
import { PartialRedraw, type StillParts } from "../redraw/partial-redraw.ts";
import { shiftInPage } from "../redraw/shift-in-page.ts";
import type { Renderer } from "../renderer.ts";
import { FieldFrame } from "./field-frame.ts";
import type { Framing } from "../view.ts";

const HUD_LAYER = 2;

/** A game's own meshes, in the order in which they are drawn. */
export interface SceneMeshes extends BackgroundParts {
  /** What stands on the field and casts a shadow. Its sides are upright. */
  readonly standing: readonly Object3D[];
  readonly floors: readonly Object3D[];
  /** With this, a renderer that keeps its picture draws only what has changed. */
  readonly still?: StillParts;
  /** Drawn with the models, but casting no shadow. */
  readonly crowds?: readonly ShaderMesh[];
  readonly hud: readonly Object3D[];
}

/** What every game's scene has: the field's frame and backdrop, models, effects, lighting and the camera. */
export class FieldScene {
  readonly camera = new FieldCamera();
  readonly models: Models;
  readonly effects: Effects;
  /** Uniforms for a game's own shaders. `time` is in seconds. */
  readonly uniforms = { time: { value: 0 }, tilt: { value: 0 } };
  private readonly renderer: Renderer;
  private readonly features: Features;
  private readonly scene = new Scene();
  private readonly frame: FieldFrame;
  private readonly lighting: Lighting | undefined;
  private lens: Lens | undefined;
  private partial: PartialRedraw | undefined;
  private framing: Framing | undefined;
  private rect: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private isDisposed = false;
  private standing: readonly ShaderMesh[] = [];
  private background: Background | undefined;

  constructor(renderer: Renderer, width: number, depth: number) {
    this.renderer = renderer;
    this.features = FEATURES[renderer.preset];
    this.models = new Models(this.features.details);
    this.lighting = this.features.lighting ? new Lighting(width, depth) : undefined;
    this.effects = new Effects(width, depth, this.features.details, this.lighting);
    this.frame = new FieldFrame(width, depth, this.features.details);
    this.scene.matrixWorldAutoUpdate = false;
  }

  /** Builds the scene and compiles all its shaders, so that none is compiled in play. */
  build({ standing, floors, blackFloor, backdrop, still, crowds = [], hud }: SceneMeshes): void {
    const { scene, lighting, features } = this;
    const { particles, ground, air } = this.effects;
    // three draws all that is opaque before all that is see-through, and keeps this order within each.
    scene.add(particles.mesh, ...standing, ...floors, this.frame.mesh, ...(backdrop ? [backdrop.mesh] : []));
    // Models come after fire and smoke, which so never hide them.
    scene.add(ground.mesh, this.models.meshes, ...crowds, air.mesh, ...hud);
    for (const { material } of [...meshesIn(this.models.meshes), ...crowds])
      Object.assign(material, { transparent: true, blending: NoBlending });
    this.standing = [this.models.meshes, ...standing].flatMap(meshesIn);
    this.background = new Background(this.frame, { blackFloor, backdrop });
    if (still && this.renderer.keepsPicture) this.partial = new PartialRedraw(this.renderer, still);
    for (const piece of hud) piece.layers.set(HUD_LAYER);
    for (const caster of [...this.standing, particles.mesh]) caster.layers.enable(1);
    for (const { material } of meshesIn(scene)) {
      // Of two things at one depth the first stays, so that a quad that is drawn again changes nothing.
      if (still) material.depthFunc = LessDepth;
      // three leaves out a define that is false.
      Object.assign(material.defines, { DETAILS: features.details, LIGHTING: features.lighting });
      material.uniforms = { ...material.uniforms, ...lighting?.uniforms };
    }
    this.renderer.compile(scene, this.camera);
  }

  /** Takes in the models that were added since `build`. They share the others' shader. */
  takeInModels(): void {
    const models = meshesIn(this.models.meshes);
    for (const model of models) model.layers.enable(1);
    this.standing = [...new Set([...models, ...this.standing])];
  }

  /** Loads the lens, where there is to be one. The picture does without it if that fails. */
  async prepare(): Promise<void> {
    if (!this.features.lens) return;
    const module = await import("./lens.ts").catch(() => undefined);
    if (!this.isDisposed) this.lens ??= module?.Lens.create(this.renderer);
  }

  /** Starts a frame, with the field fitted into `rect`. Seen `sideways`, its west side is at the top. */
  beginFrame(time: number, framing: Framing, rect: Rect, sideways = false): void {
    const { tilt, closeUp, calm = false } = framing;
    this.framing = framing;
    this.rect = rect;
    this.models.calm = this.effects.calm = calm;
    this.uniforms.time.value = time;
    this.uniforms.tilt.value = tilt;
    this.lighting?.clearLights();
    const turn = closeUp?.turn ?? (sideways ? Math.PI / 2 : 0);
    const bounds = sideways ? this.frame.sideways : this.frame.bounds;
    if (closeUp) this.camera.closeIn(closeUp, framing, rect);
    else this.camera.fit(bounds, tilt, rect, framing.width, framing.height, turn);
    this.effects.screenUp.set(-Math.sin(turn), -Math.cos(turn));
    this.shake(time, framing);
  }

  /** For a change of look that reaches the whole picture. */
  forgetPicture(): void {
    this.partial?.forgetPicture();
  }

  /** Draws everything that was added since `beginFrame`. */
  render(): void {
    const { renderer, scene, camera, lighting, background, framing } = this;
    if (!background || !framing) throw new Error("A scene is built, and a frame begun, before it is drawn.");
    const tilt = this.uniforms.tilt.value;
    const flat = tilt === 0 && !lighting;
    const lens = tilt > 0 ? this.lens : undefined;
    this.models.flush();
    this.effects.flush();
    this.standing.forEach(flat ? showTops : showAllFaces);
    background.choose(tilt, flat);
    this.partial?.findChanges(camera, this.effects, this.models);

    renderer.autoClear = false;
    lighting?.castShadows(renderer, scene);
    lens?.begin();
    background.clear(renderer, camera, framing, this.partial?.changed);
    if (lens) {
      // The HUD comes after the lens, and so stays sharp.
      camera.layers.set(0);
      renderer.render(scene, camera);
      lens.finish(this.rect, tilt);
      camera.layers.set(HUD_LAYER);
    } else camera.layers.enableAll();
    renderer.render(scene, camera);
    renderer.autoClear = true;
  }

  dispose(): void {
    this.isDisposed = true;
    disposeMeshes(this.scene);
    this.lighting?.dispose();
    this.lens?.dispose();
  }

  private shake(time: number, framing: Framing): void {
    const { effects, camera, partial } = this;
    const isOn = framing.shake && !framing.calm;
    const x = isOn ? effects.shakeAt(time, "x") : 0;
    const z = isOn ? effects.shakeAt(time, "z") : 0;
    // A camera that moves changes every pixel, while the page moves a whole canvas for nothing.
    const share = partial ? this.rect.width / this.frame.bounds.width / framing.width : 0;
    if (this.renderer.keepsPicture && shiftInPage(this.renderer.domElement, x * share, z * share) && partial)
      return;
    camera.position.x += x;
    camera.position.z += z;
  }
}

function showTops({ geometry }: ShaderMesh): void {
  geometry.drawRange.count = topsOf(geometry) ?? geometry.drawRange.count;
}

function showAllFaces({ geometry }: ShaderMesh): void {
  if (topsOf(geometry) !== undefined && geometry.drawRange.count !== Infinity)
    geometry.drawRange.count = Infinity;
}
