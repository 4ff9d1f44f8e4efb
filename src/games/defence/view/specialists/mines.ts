import type { Vector3Like } from "three";
import { rgb } from "../../../../engine/render/colour.ts";
import type { Effects } from "../../../../engine/render/effects.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import type { PlainModels } from "../../../../engine/render/mesh/plain-models.ts";
import { type Model, placementAt } from "../../../../engine/render/models.ts";
import type { DefenceState } from "../../sim/state.ts";
import { SIM_SCALE } from "../scale.ts";
import { MINE_FILE } from "./model-files.ts";
import { scatter } from "./strokes.ts";

const LAMP = rgb("#ff5a2e");

/** Mines are plain models, so they cost no draw call. */
export class Mines {
  private readonly drawModel: Model["draw"];
  private readonly placement = { ...placementAt(), scale: 0.9 };

  constructor(plainModels: PlainModels) {
    this.drawModel = plainModels.add(MINE_FILE);
  }

  /** Those that lie on the road. */
  draw({ ground }: Effects, { mines = [] }: DefenceState, time: number): void {
    for (const mine of mines) {
      const at = { x: mine.x / SIM_SCALE, y: 0, z: mine.y / SIM_SCALE };
      const pulse = Math.sin(4 * time + 6 * scatter(mine.x + mine.y));
      ground
        .at(Shape.disc, at.x, 0.03, at.z)
        .size(0.55, undefined, 0.5)
        .paint(LAMP, 0.4 + 0.25 * pulse);
      this.drawOne(at, 0);
    }
  }

  drawOne({ x, y, z }: Vector3Like, heading: number): void {
    this.drawModel(Object.assign(this.placement, { x, y, z, heading }));
  }
}
