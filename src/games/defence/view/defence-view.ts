import type { Object3D } from "three";
import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import { FieldScene } from "../../../engine/render/scene/field-scene.ts";
import { PlainModels } from "../../../engine/render/mesh/plain-models.ts";
import type { Renderer } from "../../../engine/render/renderer.ts";
import type { Framing, View } from "../../../engine/render/view.ts";
import type { DefenceEvent } from "../sim/events.ts";
import type { Point } from "../sim/map.ts";
import type { DefenceState } from "../sim/state.ts";
import { TowerMeshes } from "./tower-meshes.ts";
import { type DefenceModels, loadDefenceModels } from "./defence-models.ts";
import { EnemyMeshes } from "./enemy-meshes.ts";
import { type Cursor, drawCursor, drawMarkers, type Marker } from "./cursor.ts";
import type { FieldParts } from "./field-parts.ts";
import { createOverLand } from "./reach.ts";
import { fieldOf, Hud } from "./hud.ts";
import { DetailBudget, thinningOf } from "./crowding.ts";
import { HealthBars } from "./health-bars.ts";
import { Impacts } from "./impacts.ts";
import { LandLife } from "./land/land-life.ts";
import { Billboards } from "./billboards.ts";
import { Land } from "./land/land.ts";
import { GatesAndBases } from "./gates-and-bases.ts";
import { DEPTH, SCALE, WIDTH } from "./scale.ts";
import { isSideways } from "./sideways.ts";
import { PowersView } from "./powers/powers-view.ts";
import { SpecialEnemiesView } from "./special-enemies/special-enemies-view.ts";
import { drawShots } from "./shots.ts";
import { SpecialistEffects } from "./specialists/specialist-effects.ts";
import { layOutMap } from "./land/map-layout.ts";

/** How many of each the Low quality draws in full. No built-in map has more slots. */
const IN_FULL_ON_LOW = { enemies: 40, towers: 20 };
/** Enough for a cursor, an air strike and the aims of a full room. */
const OVER_LAND_SPRITES = 256;

/** What the editor draws over a map. */
export interface ViewGuides {
  readonly meshes: readonly Object3D[];
  draw(framing: Framing): void;
}

/** Draws the tower defence. In a tall picture it is seen from the east, so that it fills it. */
export class DefenceView implements View<DefenceState, DefenceEvent> {
  /** Set by whoever is playing. A replay has none. */
  cursor: Cursor | undefined;
  /** Set in a room. */
  markers: readonly Marker[] = [];
  /** Whether the last picture showed the field from the east. */
  isSideways = false;
  private readonly guides: ViewGuides | undefined;
  private readonly scene: FieldScene;
  private readonly defenceModels: DefenceModels;
  private readonly parts: FieldParts;
  private readonly land: Land;
  private readonly enemies: EnemyMeshes;
  private readonly towers: TowerMeshes;
  private readonly gatesAndBases: GatesAndBases;
  private readonly impacts: Impacts;
  private readonly specialists: SpecialistEffects;
  private readonly specialEnemies: SpecialEnemiesView;
  private readonly powers: PowersView;
  private readonly plainModels = new PlainModels();
  private readonly life: LandLife;
  private readonly billboards = new Billboards();
  private readonly healthBars = new HealthBars(this.billboards);
  private readonly hud = new Hud();
  private builtMapJson = "";
  /** Runs on after the state's own tick has stopped, so that smoke and water keep moving. */
  private tick = 0;
  private waveTick = -Infinity;

  constructor(renderer: Renderer, guides?: ViewGuides) {
    this.guides = guides;
    this.scene = new FieldScene(renderer, WIDTH, DEPTH);
    const { effects, models, uniforms } = this.scene;
    this.defenceModels = loadDefenceModels(models, this.plainModels, () => this.scene.takeInModels());
    const inFull = renderer.preset === "low" ? IN_FULL_ON_LOW : undefined;
    this.land = new Land(uniforms.time);
    this.life = new LandLife(effects, this.billboards, this.land.night);
    this.enemies = new EnemyMeshes(this.defenceModels, effects, new DetailBudget(inFull?.enemies));
    this.enemies.onLand = this.life.enemies;
    this.towers = new TowerMeshes(this.defenceModels, effects, new DetailBudget(inFull?.towers));
    this.gatesAndBases = new GatesAndBases(this.defenceModels, effects);
    this.impacts = new Impacts(effects, this.billboards, this.defenceModels, this.enemies);
    this.specialists = new SpecialistEffects(effects, this.billboards, this.plainModels, this.enemies);
    this.parts = {
      effects,
      overLand: createOverLand(OVER_LAND_SPRITES),
      billboards: this.billboards,
      models: this.defenceModels,
      enemies: this.enemies,
      land: this.land,
    };
    this.specialEnemies = new SpecialEnemiesView(this.parts);
    this.powers = new PowersView(this.parts);
    const [props, ...floors] = this.land.meshes;
    this.scene.build({
      standing: [props],
      floors: [...this.life.meshes, ...floors, this.parts.overLand.mesh],
      crowds: [this.plainModels.mesh],
      hud: [this.billboards.mesh, ...this.hud.meshes, ...(guides?.meshes ?? [])],
    });
  }

  prepare(): Promise<void> {
    return this.scene.prepare();
  }

  reset(state: DefenceState): void {
    this.tick = state.tick;
    this.waveTick = -Infinity;
    this.scene.effects.reset();
    this.enemies.reset(state);
    this.specialEnemies.reset(state);
    this.powers.reset();
    this.hud.reset();
    this.towers.reset(state);
    this.buildLand(state);
    this.life.reset(state);
  }

  private buildLand({ setup: { map, rules } }: DefenceState): void {
    // A seek brings a copy of the same map, which need not be built again.
    const text = JSON.stringify(map);
    if (text === this.builtMapJson) return;
    this.builtMapJson = text;
    const layout = layOutMap(map, rules);
    this.land.build(layout);
    this.life.build(layout);
    this.gatesAndBases.build(layout);
  }

  observe(state: DefenceState, events: readonly DefenceEvent[]): void {
    const { effects } = this.scene;
    this.tick = state.outcome === "playing" ? state.tick : this.tick + 1;
    effects.beginTick(this.tick);
    const thinning = thinningOf(state);
    let turn = this.tick;
    for (const event of events) {
      this.impacts.show(event, turn++ % thinning !== 0, state.setup.map);
      if (event.type === "waveBegan" || event.type === "ended") this.waveTick = this.tick;
    }
    this.specialists.observe(state, events, thinning);
    this.specialEnemies.observe(state, events);
    this.powers.observe(state, events);
    this.hud.observe(events);
    this.enemies.observe(state);
    this.towers.observe(state, events);
    this.gatesAndBases.observe(state, events, this.tick);
    this.life.observe(state, events, this.tick);
  }

  correct(_before: DefenceState, after: DefenceState): void {
    this.enemies.correct(after);
    this.specialEnemies.correct(after);
    this.towers.correct(after);
  }

  draw(state: DefenceState, blend: number, framing: Framing): void {
    const { scene, enemies, billboards, plainModels } = this;
    const time = (this.tick - 1 + blend) / TICKS_PER_SECOND;
    const field = fieldOf(framing);
    this.isSideways = isSideways(framing);
    scene.beginFrame(time, framing, field, this.isSideways);
    scene.camera.updateMatrixWorld();
    plainModels.beginFrame(scene.camera, scene.effects.calm);
    billboards.beginFrame(scene.camera);

    this.land.draw(state);
    this.life.draw(state, blend, time);
    this.gatesAndBases.draw(state, time);
    this.towers.draw(state, blend, time, framing.closeUp);
    enemies.draw(state, blend, time, framing.closeUp);
    this.specialists.draw(state, blend, time);
    this.specialEnemies.draw(state, blend, time, framing.tilt);
    this.powers.draw(state, blend, time);
    if (this.cursor) drawCursor(this.parts, state, this.cursor);
    drawMarkers(this.parts, state, this.markers);
    scene.effects.draw(time);
    enemies.drawHealth(this.healthBars, state, blend, time, framing.tilt);
    drawShots(scene.effects, billboards, state, blend, this.specialists.drawShot);
    this.life.flush();
    this.parts.overLand.flush();
    plainModels.flush();
    billboards.flush();
    this.hud.draw(state, this.tick - this.waveTick, framing);
    this.guides?.draw(framing);
    scene.render();
  }

  /** Where a point of the map, raised by `height` world units, is in the last picture. */
  pixelOf([x, y]: Point, height = 0): { x: number; y: number } {
    return this.scene.camera.pixelOf([x / SCALE, height, y / SCALE]);
  }

  /** The point of the ground at a pixel of the last picture. It may lie outside the map. */
  pointAt(pixel: { x: number; y: number }): Point {
    const { x, z } = this.scene.camera.pointAt(pixel, 0);
    return [x * SCALE, z * SCALE];
  }

  dispose(): void {
    this.scene.dispose();
  }
}
