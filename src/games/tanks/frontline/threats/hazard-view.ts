import { MathUtils } from "three";
import charge from "../../../../../assets/models/tanks/threats/charge.json";
import mine from "../../../../../assets/models/tanks/threats/mine.json";
import { TICKS_PER_SECOND } from "../../../../engine/core/simulation.ts";
import { rgb } from "../../../../engine/render/colour.ts";
import { FLAME, WHITE_HOT } from "../../../../engine/render/effects.ts";
import { SPARKS } from "../../../../engine/render/effects/bursts.ts";
import { Shape, type Sprites } from "../../../../engine/render/effects/sprites.ts";
import { type Model, placementAt } from "../../../../engine/render/models.ts";
import type { FieldScene } from "../../../../engine/render/scene/field-scene.ts";
import { voxelsOf } from "../../../../engine/render/voxels.ts";
import type { TankEvent } from "../../sim/events.ts";
import { CELL } from "../../sim/field.ts";
import type { TankState } from "../../sim/state.ts";
import { isArmed } from "../../sim/threats/hazards.ts";
import type { Hazard } from "../../sim/threats/threat-state.ts";
import { WHITE } from "../../view/marks.ts";
import type { ViewPart } from "../../view/view-part.ts";

export const DANGER_RED = rgb("#ff2f24");
const SAFE_GREEN = rgb("#6dff9a");
const IRON = rgb("#23262e");
const CORD = rgb("#f0e2c0");

const MOST_MINES = 64;
const MOST_CHARGES = 4;
/** A mine grows out of the ground, and sinks back at its end, over this time. */
const SINK_TICKS = 14;
const ARC_HEIGHT = 7;
const TRAIL_DOTS = 6;
const FUSE_DOTS = 36;
const FUSE_RADIUS = 1.35;

/** Shells with their marked spots, mines, charges, and the blasts that they end in. */
export class HazardView implements ViewPart {
  private readonly scene: FieldScene;
  private readonly mine: Model;
  private readonly charge: Model;
  private readonly placement = placementAt();

  constructor(scene: FieldScene) {
    this.scene = scene;
    this.mine = scene.models.add(voxelsOf(mine), MOST_MINES);
    this.charge = scene.models.add(voxelsOf(charge), MOST_CHARGES);
  }

  observe(_state: TankState, events: readonly TankEvent[]): void {
    const { effects } = this.scene;
    for (const event of events) {
      if (event.type === "blast") {
        effects.explode(event.x, event.y, 0.55 * event.radius);
        effects.shake(0.08 * event.radius);
      } else if (event.type === "hazardPlaced" && event.kind !== "shell")
        effects.ripple(event.x, event.y, event.kind === "charge" ? 7 : 2, DANGER_RED, 0.6);
      else if (event.type === "hazardCleared" && event.kind === "charge") {
        effects.ripple(event.x, event.y, 3.5, SAFE_GREEN, 0.6);
        effects.shatter([...this.charge.voxels.values()], 12, event.x, event.y, 0);
        effects.burst(SPARKS, event.x, 0.5, event.y);
      }
    }
  }

  draw({ hazards = [], outcome }: TankState, blend: number, time: number): void {
    for (const hazard of hazards) {
      if (hazard.kind === "mine") this.drawMine(hazard, time);
      else if (outcome !== "playing") continue;
      else if (hazard.kind === "charge") this.drawCharge(hazard, time);
      else this.drawShell(hazard, 1 - Math.min((hazard.ticksLeft + 1 - blend) / hazard.ticks, 1));
    }
  }

  /** The spot fills up as the shell comes down. */
  private drawShell(shell: Hazard, share: number): void {
    const { air, ground, screenUp } = this.scene.effects;
    const [x, z, radius] = [shell.x / CELL, shell.y / CELL, shell.radius / CELL];
    ground.at(Shape.disc, x, 0.03, z).size(radius, undefined, 0.04).paint(DANGER_RED, 0.2);
    // These lie over walls, grass and the tank that has to leave.
    this.flat(Shape.disc, x, z, radius * share, 0.08).paint(DANGER_RED, 0.42);
    this.flat(Shape.ring, x, z, radius + 0.16, 0.5 / radius).darken(0.6);
    this.flat(Shape.ring, x, z, radius + 0.08, 0.3 / radius).paint(DANGER_RED);
    // Red alone is lost on brick.
    this.flat(Shape.ring, x, z, radius - 0.08, 0.16 / radius).paint(WHITE);
    air.at(Shape.bar, x, 0.05, z).size(0.42, 0.06).paint(WHITE);
    air
      .at(Shape.bar, x, 0.05, z)
      .size(0.06, 0.42 * this.squash)
      .paint(WHITE);

    for (let dot = TRAIL_DOTS; dot >= 0; dot--) {
      const along = share - dot * 0.018;
      if (along < 0) continue;
      const rise = 4 * along * (1 - along);
      // From straight above, height shows only as size and as a bow up the screen.
      const bow = 2.5 * rise * Math.max(1 - this.scene.camera.lean, 0);
      const east = MathUtils.lerp(shell.fromX / CELL, x, along) + screenUp.x * bow;
      const south = MathUtils.lerp(shell.fromY / CELL, z, along) + screenUp.y * bow;
      const y = 1.4 * (1 - along) + ARC_HEIGHT * rise;
      const size = 0.3 + 0.22 * rise;
      const ball = (scale: number): Sprites =>
        air.at(Shape.disc, east, y, south).size(size * scale, undefined, 0.2);
      if (dot > 0) ball(0.8 - 0.08 * dot).paint(FLAME, 0.7 - 0.09 * dot);
      else {
        ball(1.25).paint(WHITE_HOT);
        ball(0.95).paint(IRON);
      }
    }
  }

  private drawMine(hazard: Hazard, time: number): void {
    const { effects } = this.scene;
    const { placement } = this;
    const { ticks, ticksLeft } = hazard;
    [placement.x, placement.z] = [hazard.x / CELL, hazard.y / CELL];
    placement.scale = Math.min(Math.min(ticks - ticksLeft, ticksLeft) / SINK_TICKS, 1);
    [placement.tint, placement.tintAmount] = [IRON, isArmed(hazard) ? 0 : 0.5];
    this.mine.draw(placement);
    if (!isArmed(hazard)) return;
    const pulse = effects.calm ? 0.5 : 0.5 + 0.5 * Math.sin(5 * time + hazard.id);
    effects.ground
      .at(Shape.ring, placement.x, 0.03, placement.z)
      .size(1.15 * placement.scale, undefined, 0.25)
      .paint(DANGER_RED, 0.5 + 0.5 * pulse);
    // Its lamp shows over a wall that stands in front of it.
    effects.air
      .at(Shape.glow, placement.x, 0.5, placement.z)
      .size(1.1 * placement.scale)
      .light(DANGER_RED, 0.4 + 0.5 * pulse);
  }

  /** Its fuse lies round it like the rim of a clock, and the seconds that are left stand over it. */
  private drawCharge({ x: unitsX, y: unitsY, ticks, ticksLeft }: Hazard, time: number): void {
    const { effects } = this.scene;
    const { air, ground, screenUp, calm } = effects;
    const { placement } = this;
    const [x, z] = [unitsX / CELL, unitsY / CELL];
    Object.assign(placement, { x, z, scale: 1, tintAmount: 0 });
    this.charge.draw(placement);
    const beat = calm ? 0.5 : 1 - (ticksLeft % TICKS_PER_SECOND) / TICKS_PER_SECOND;
    ground
      .at(Shape.ring, x, 0.03, z)
      .size(1.6 + 1.6 * beat, undefined, 0.2)
      .paint(DANGER_RED, 0.9 * (1 - beat));

    const left = (FUSE_DOTS * ticksLeft) / ticks;
    const at = (shape: Shape, dot: number): Sprites => {
      const angle = (2 * Math.PI * dot) / FUSE_DOTS;
      return air.at(shape, x + FUSE_RADIUS * Math.sin(angle), 0.3, z - FUSE_RADIUS * Math.cos(angle));
    };
    for (let dot = 0; dot < left; dot++) at(Shape.disc, dot).size(0.2, undefined, 0.2).darken(0.8);
    for (let dot = 0; dot < left; dot++) at(Shape.disc, dot).size(0.13, undefined, 0.2).paint(CORD);
    at(Shape.glow, left).size(1).light(FLAME, 0.9);
    at(Shape.star, left)
      .size(calm ? 0.6 : 0.6 + 0.15 * Math.sin(31 * time))
      .paint(WHITE_HOT);
    const seconds = String(Math.ceil(ticksLeft / TICKS_PER_SECOND));
    const [east, south] = [x + 2.1 * screenUp.x, z + 2.1 * screenUp.y];
    air.at(Shape.disc, east, 1.2, south).size(0.85, undefined, 0.1).darken(0.75);
    air.write(seconds, east, 1.2, south, 0.22, WHITE, 1);
  }

  /** How much shorter a length along the ground looks, up the screen. */
  private get squash(): number {
    return 1 / Math.hypot(1, this.scene.camera.lean);
  }

  /** Begins a round sprite that seems to lie on the ground, but shows through everything. */
  private flat(shape: Shape, x: number, z: number, radius: number, softness: number): Sprites {
    return this.scene.effects.air.at(shape, x, 0.05, z).size(radius, radius * this.squash, softness);
  }
}
