import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import { FieldScene } from "../../../engine/render/scene/field-scene.ts";
import { FEATURES } from "../../../engine/render/quality.ts";
import type { Renderer } from "../../../engine/render/renderer.ts";
import type { Framing, View } from "../../../engine/render/view.ts";
import type { CorrectionEasing } from "../online/correction-easing.ts";
import type { TankEvent } from "../sim/events.ts";
import { GRID } from "../sim/field.ts";
import type { TankState } from "../sim/state.ts";
import { worldOf } from "../stages/world-names.ts";
import { LoadedRoundPicture, loadRoundPicture } from "../versus/view/load.ts";
import type { RoundPicture } from "../versus/view/round-picture.ts";
import { Base } from "./base.ts";
import { drawBullets } from "./bullets.ts";
import { createFrontlineParts, loadFrontlineParts, needsFrontlineParts } from "./frontline-parts.ts";
import { Hud } from "./hud.ts";
import { showImpact } from "./impacts.ts";
import { laterEasing } from "./later-easing.ts";
import { layOut } from "./layout.ts";
import { PowerUp } from "./power-up.ts";
import { showRipples } from "./ripples.ts";
import { loadTankModels, type TankModels } from "./tank-models.ts";
import { TankMeshes } from "./tank-meshes.ts";
import { Terrain } from "./terrain/terrain.ts";
import type { ViewPart } from "./view-part.ts";
import { Diorama, loadWorlds } from "./worlds/diorama.ts";

/** Draws the tank battle. One world unit is one cell, and the state's y is the world's z. */
export class TankView implements View<TankState, TankEvent> {
  readonly scene: FieldScene;
  readonly tanks: TankMeshes;
  private readonly models: TankModels;
  private readonly diorama: Diorama;
  private readonly terrain: Terrain;
  private readonly base: Base;
  private readonly powerUp: PowerUp;
  private readonly hud = new Hud();
  private parts: ViewPart[] | undefined;
  private roundPicture: RoundPicture | undefined;
  private easing: CorrectionEasing | undefined;
  /** Runs on after the state's own tick has stopped, so that smoke and water keep moving. */
  private tick = 0;

  constructor(renderer: Renderer) {
    this.scene = new FieldScene(renderer, GRID, GRID);
    const { effects, models, uniforms } = this.scene;
    this.models = loadTankModels(models);
    this.diorama = new Diorama(FEATURES[renderer.preset].details);
    this.terrain = new Terrain({ ...uniforms, ...this.diorama.uniforms }, renderer.keepsPicture);
    this.tanks = new TankMeshes(this.models, effects, this.terrain.grass);
    this.base = new Base(this.models, effects);
    this.powerUp = new PowerUp(models, effects);
    this.scene.build({
      ...this.terrain.meshes,
      backdrop: this.diorama,
      still: {
        meshes: [...this.terrain.stillMeshes, this.diorama.mesh],
        swaying: this.terrain.grass.mesh,
        hud: this.hud.canvases,
        markChanges: (changed) => this.terrain.markChanges(changed),
      },
      hud: this.hud.meshes,
    });
  }

  async prepare(state: TankState): Promise<void> {
    await Promise.all([
      loadWorlds(),
      this.scene.prepare(),
      needsFrontlineParts(state) && loadFrontlineParts(),
      state.versus && loadRoundPicture(),
    ]);
    if (!this.parts) this.resetParts(state);
  }

  reset(state: TankState): void {
    this.tick = state.tick;
    this.easing = undefined;
    this.scene.effects.reset();
    this.tanks.reset(state);
    this.base.reset();
    this.roundPicture?.reset();
    this.powerUp.reset();
    this.hud.outNotice.reset();
    this.resetParts(state);
  }

  correct(before: TankState, after: TankState): void {
    this.easing ??= new (laterEasing.get())(this.scene.effects, this.models, this.tanks.animations);
    this.easing.correct(before, after);
  }

  observe(played: TankState, events: readonly TankEvent[]): void {
    const { effects } = this.scene;
    this.tick = Math.max(played.tick, this.tick + 1);
    effects.beginTick(this.tick);
    const state = this.easing?.observe(played, events) ?? played;
    this.tanks.observe(state, events, this.tick);
    (this.roundPictureOf(state) ?? this.base).observe(state, events, this.tick);
    this.powerUp.observe(events);
    this.hud.outNotice.observe(events);
    this.parts?.forEach((part) => part.observe?.(state, events, this.tick));
    showRipples(effects, state, events);
    for (const event of events) showImpact(effects, this.models, state, event);
  }

  draw(played: TankState, blend: number, framing: Framing): void {
    const state = this.easing?.shown(played, blend) ?? played;
    const { scene, hud } = this;
    const time = (this.tick - 1 + blend) / TICKS_PER_SECOND;
    const layout = layOut(framing);
    scene.beginFrame(time, framing, layout.field);

    if (this.diorama.update(worldOf(state), framing)) scene.forgetPicture();
    this.diorama.drawLife(scene.effects, time);
    this.terrain.update(state, scene.effects.calm);
    this.tanks.draw(state, blend, time, this.parts);
    const roundPicture = this.roundPictureOf(state);
    (roundPicture ?? this.base).draw(state, time);
    this.powerUp.draw(state, blend, time, scene.camera.lean);
    this.parts?.forEach((part) => part.draw?.(state, blend, time));
    scene.effects.draw(time);
    drawBullets(scene.effects, state, blend);

    hud.hide();
    if (framing.hud && state.versus) roundPicture?.drawHud(hud, state, state.versus, blend, layout, framing);
    else if (framing.hud) {
      hud.drawPanel(state, layout, framing);
      // The warning needs its place on the frame.
      if (this.base.warningTicks === 0) hud.drawPrompt(state, scene.camera, layout, framing);
      hud.drawWarning(this.base.warningTicks, scene.camera, layout, framing);
      hud.outNotice.draw(state, blend, scene.camera, layout, framing);
      this.parts?.forEach((part) => part.drawHud?.(state, hud, layout, framing));
      hud.drawBanner(state, blend, layout, framing);
    }
    scene.render();
  }

  dispose(): void {
    this.scene.dispose();
  }

  /** Only in versus, and once it has loaded. */
  private roundPictureOf({ versus }: TankState): RoundPicture | undefined {
    if (!versus || !LoadedRoundPicture) return undefined;
    return (this.roundPicture ??= new LoadedRoundPicture(this.scene, this.models));
  }

  private resetParts(state: TankState): void {
    if (!this.parts && needsFrontlineParts(state)) {
      this.parts = createFrontlineParts?.(this.scene, this.models);
      this.scene.takeInModels();
    }
    this.parts?.forEach((part) => part.reset?.(state));
  }
}
