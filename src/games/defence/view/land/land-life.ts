import type { Effects } from "../../../../engine/render/effects.ts";
import type { ShaderMesh } from "../../../../engine/render/mesh/shader-mesh.ts";
import { rgb } from "../../../../engine/render/colour.ts";
import type { DefenceEvent } from "../../sim/events.ts";
import type { DefenceState } from "../../sim/state.ts";
import type { Billboards } from "../billboards.ts";
import { Drawbridges } from "./drawbridges.ts";
import { EnemiesOnLand } from "./enemies-on-land.ts";
import { LandmarkLife } from "./landmark-life.ts";
import type { MapLayout } from "./map-layout.ts";
import type { Night } from "./night.ts";
import { ShutRoads } from "./shut-roads.ts";
import { SolidBoxes } from "./solid-boxes.ts";
import type { Prop } from "./woods.ts";

const LANTERN = { colour: rgb("#ffd98a"), height: 1.8 };

/** All of a map that moves or shines. */
export class LandLife {
  readonly meshes: readonly ShaderMesh[];
  readonly enemies: EnemiesOnLand;
  private readonly effects: Effects;
  private readonly night: Night;
  private readonly boxes = new SolidBoxes();
  private readonly landmarks = new LandmarkLife();
  private readonly drawbridges: Drawbridges;
  private readonly shutRoads: ShutRoads;
  private lanterns: readonly Prop[] = [];

  constructor(effects: Effects, billboards: Billboards, night: Night) {
    this.effects = effects;
    this.night = night;
    this.meshes = [this.landmarks.mesh, this.boxes.mesh];
    this.enemies = new EnemiesOnLand(effects, this.boxes);
    this.drawbridges = new Drawbridges(effects, billboards, this.boxes, night);
    this.shutRoads = new ShutRoads(effects, billboards, this.boxes, night);
  }

  build(layout: MapLayout): void {
    for (const part of [this.landmarks, this.enemies, this.drawbridges, this.shutRoads]) part.build(layout);
    this.lanterns = layout.night
      ? layout.props.filter(({ name }) => name === "lamp" || name === "beacon")
      : [];
  }

  reset(state: DefenceState): void {
    this.drawbridges.reset(state);
  }

  observe(state: DefenceState, events: readonly DefenceEvent[], tick: number): void {
    this.landmarks.observe(this.effects, tick);
    this.drawbridges.observe(state);
    this.shutRoads.observe(state, events);
  }

  /** Before the enemies are drawn. */
  draw(state: DefenceState, blend: number, time: number): void {
    this.landmarks.draw(time, this.night);
    this.drawbridges.draw(state, blend);
    this.shutRoads.draw(state);
    this.enemies.beginFrame();
    for (const { x, y = 0, z } of this.lanterns)
      this.effects.glow(x, y + LANTERN.height, z, 1.3, LANTERN.colour, 0.55);
  }

  flush(): void {
    this.boxes.flush();
  }
}
