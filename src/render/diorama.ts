import { Color, type Object3D, Scene, type WebGLRenderer } from "three";
import { DioramaCamera, type Subject } from "./camera.ts";
import { FRAME_GREY, rgb } from "./colour.ts";
import { Effects } from "./effects.ts";
import { disposeLayers } from "./layer.ts";
import { Models } from "./models.ts";
import { FAR_COLOUR, Slab } from "./slab.ts";
import type { Rect } from "./rect.ts";
import type { Framing } from "./view.ts";

const CLASSIC_CLEAR = new Color(...rgb(FRAME_GREY));
const TILTED_CLEAR = new Color(...FAR_COLOUR);

/** A game's own layers, by when they are drawn. */
export interface Scenery {
  /** Nearest and tallest first, so that less is painted twice. */
  readonly solid: readonly Object3D[];
  readonly seeThrough: readonly Object3D[];
  readonly hud: readonly Object3D[];
}

/** What every game's picture has: a slab on a backdrop, models, effects and the camera. */
export class Diorama {
  readonly camera = new DioramaCamera();
  readonly models = new Models();
  readonly effects: Effects;
  /** Uniforms for a game's own shaders. `time` is in seconds. */
  readonly uniforms = { time: { value: 0 }, tilt: { value: 0 } };
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly slab: Slab;
  private readonly clear = new Color();

  constructor(renderer: WebGLRenderer, width: number, depth: number) {
    this.renderer = renderer;
    this.effects = new Effects(width, depth);
    this.slab = new Slab(width, depth);
    this.scene.matrixWorldAutoUpdate = false;
  }

  /** Builds the scene and compiles all its shaders, so that none is compiled in play. */
  furnish({ solid, seeThrough, hud }: Scenery): void {
    const { particles, ground, air } = this.effects;
    this.scene.add(this.models.layers, particles.layer, ...solid, this.slab.layers);
    this.scene.add(ground.layer, ...seeThrough, air.layer, ...hud);
    this.renderer.compile(this.scene, this.camera);
  }

  /** Starts a picture, with the field fitted into `rect`. Seen `sideways`, its west side is at the top. */
  aim(time: number, framing: Framing, rect: Rect, sideways = false): void {
    const { tilt, closeUp, calm = false } = framing;
    this.models.calm = this.effects.calm = calm;
    this.uniforms.time.value = time;
    this.uniforms.tilt.value = tilt;
    this.slab.setTilt(tilt);
    const subject = closeUp ? closeSubject(closeUp) : sideways ? this.slab.sideways : this.slab.subject;
    const turn = (closeUp?.turn ?? 0) + (sideways ? Math.PI / 2 : 0);
    this.camera.aim(subject, tilt, rect, framing.width, framing.height, turn);
    this.effects.screenUp.set(-Math.sin(turn), -Math.cos(turn));
    if (framing.shake && !calm) {
      this.camera.position.x += this.effects.shakeAt(time, "x");
      this.camera.position.z += this.effects.shakeAt(time, "z");
    }
  }

  /** Draws all that was listed since `aim`. */
  render(): void {
    this.models.flush();
    this.effects.flush();
    this.renderer.setClearColor(this.clear.lerpColors(CLASSIC_CLEAR, TILTED_CLEAR, this.uniforms.tilt.value));
    this.renderer.render(this.scene, this.camera);
  }

  dispose(): void {
    disposeLayers(this.scene);
  }
}

function closeSubject({ x, z, span }: NonNullable<Framing["closeUp"]>): Subject {
  return { x, z, width: span, depth: span, below: 0, above: 0 };
}
