import { MathUtils } from "three";
import { rgb } from "../../../../engine/render/colour.ts";
import type { Effects } from "../../../../engine/render/effects.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import type { Placement } from "../../../../engine/render/models.ts";
import type { Enemy } from "../../sim/state.ts";
import { IN_PLAIN_SIGHT } from "../../sim/status.ts";
import { distanceToAny, type Spot } from "./beside.ts";
import type { MapLayout } from "./map-layout.ts";
import { ROOF } from "./relief.ts";
import { spotFrom, TUNNEL_REACH } from "./road-works.ts";
import type { SolidBoxes } from "./solid-boxes.ts";

const SILHOUETTE = { colour: rgb("#04050d"), amount: 0.72 };
const HEADLIGHT = rgb("#fff4c8");
const TAIL_LIGHT = rgb("#ff3b30");
const FLOODLIGHT = rgb("#ffe9a8");
/** What fits through a portal, and how far before it a larger enemy starts to shrink. */
const PORTAL = { height: 1.1, across: 2.1, approach: 2 };
/** How many enemies of a frame light the road. Each costs as much as a model. */
const MOST_WITH_BEAMS = 60;

interface Size {
  readonly across: number;
  readonly height: number;
}

/** What night and tunnels do to the look of an enemy. */
export class EnemiesOnLand {
  private readonly effects: Effects;
  private readonly boxes: SolidBoxes;
  private tunnels: readonly Spot[] = [];
  private isNight = false;
  private beams = 0;

  constructor(effects: Effects, boxes: SolidBoxes) {
    this.effects = effects;
    this.boxes = boxes;
  }

  build({ tunnels, night }: MapLayout): void {
    this.tunnels = tunnels;
    this.isNight = night;
  }

  beginFrame(): void {
    this.beams = 0;
  }

  /** Changes an enemy's placement and draws its lights. Returns whether any of its model can be seen. */
  place(enemy: Enemy, placement: Placement, size: Size): boolean {
    if (!enemy.flies && this.tunnels.length > 0) {
      const outside = distanceToAny(this.tunnels, placement.x, placement.z) - TUNNEL_REACH;
      const fitting = Math.min(placement.scale, PORTAL.height / size.height, PORTAL.across / size.across);
      placement.scale = MathUtils.lerp(
        fitting,
        placement.scale,
        MathUtils.smoothstep(outside, 0.8, PORTAL.approach),
      );
      if (outside < 0) this.showThroughRoof(placement, size);
      if (outside < -size.across / 2) return false;
    }
    if (this.isNight) this.showAtNight(enemy, placement, size);
    return true;
  }

  private showThroughRoof(placement: Placement, { across }: Size): void {
    const half = 0.12 + 0.16 * across;
    this.boxes.at(placement, ROOF.height).add([-0.2, 0, -half], [0.4, 0.04, 2 * half], TAIL_LIGHT);
    this.boxes.add([-0.2, 0, -half - 0.14], [0.4, 0.04, 0.14], HEADLIGHT);
  }

  /** One that towers see from afar has its colours and stands in light. Another is a black shape with headlights. */
  private showAtNight({ status, flies }: Enemy, placement: Placement, { across, height }: Size): void {
    const { ground } = this.effects;
    const sight = status?.sight ?? IN_PLAIN_SIGHT;
    // What hides drives without lights.
    if (sight === 0) return;
    const half = (placement.scale * across) / 2;
    const hasBeam = this.beams++ < MOST_WITH_BEAMS;
    if (sight === IN_PLAIN_SIGHT) {
      if (hasBeam)
        ground
          .at(Shape.disc, placement.x, 0.02, placement.z)
          .size(half + 0.55, undefined, 0.3)
          .paint(FLOODLIGHT, 0.75);
      return;
    }
    if (placement.tintAmount === 0) {
      placement.tint = SILHOUETTE.colour;
      placement.tintAmount = SILHOUETTE.amount;
    }
    if (!hasBeam) return;
    const boxes = this.boxes.at(placement, placement.y + Math.min(0.4, height / 2));
    const lamp = Math.min(0.16, half / 3);
    for (const side of [-0.4 * half - lamp / 2, 0.4 * half - lamp / 2]) {
      boxes.add([side, 0, -half - lamp / 2], [lamp, lamp, lamp], HEADLIGHT);
      boxes.add([side, 0, half - lamp / 2], [lamp, lamp, lamp], TAIL_LIGHT);
    }
    const { x, z } = spotFrom(placement, flies ? half + 1 : 1.6 * half + 0.2);
    ground
      .at(Shape.glow, x, 0.02, z)
      .size(0.5 + 0.8 * half)
      .light(FLOODLIGHT, 0.45);
  }
}
