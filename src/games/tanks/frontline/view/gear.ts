import blades from "../../../../../assets/models/tanks/blades.json";
import boat from "../../../../../assets/models/tanks/boat.json";
import { rgb } from "../../../../engine/render/colour.ts";
import type { Burst, Effects } from "../../../../engine/render/effects.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import { type Model, type Placement, placementAt } from "../../../../engine/render/models.ts";
import type { FieldScene } from "../../../../engine/render/scene/field-scene.ts";
import { voxelsOf } from "../../../../engine/render/voxels.ts";
import { stepX, stepY } from "../../sim/direction.ts";
import type { TankEvent } from "../../sim/events.ts";
import { GRID } from "../../sim/field.ts";
import { MOST_SEATS } from "../../sim/seats.ts";
import { type Tank, type TankState, TOP_LEVEL } from "../../sim/state.ts";
import { RUBBLE } from "../../view/impacts.ts";
import { seatOf } from "../../view/seats.ts";
import { headingOf } from "../../view/tank-animation.ts";
import type { ViewPart } from "../../view/view-part.ts";

const MOST_BOATS = 16;
const STOLEN = rgb("#ff3324");
const CUTTINGS: Burst = {
  ...RUBBLE,
  colours: ["#3f9b2f", "#7ccf3f", "#b4e36a"].map(rgb),
  size: 0.22,
  life: 0.8,
};

/** What power-ups put on a tank: a boat, the top level's blades, and the stars that an enemy has stolen. */
export class Gear implements ViewPart {
  private readonly effects: Effects;
  private readonly boat: Model;
  private readonly blades: Model;
  private readonly placement = placementAt();

  constructor({ models, effects }: FieldScene) {
    this.effects = effects;
    this.boat = models.add(voxelsOf(boat), MOST_BOATS);
    this.blades = models.add(voxelsOf(blades), MOST_SEATS);
  }

  observe(_state: TankState, events: readonly TankEvent[]): void {
    const { effects } = this;
    for (const event of events) {
      if (event.type === "grassCut") {
        effects.burst(CUTTINGS, event.x, 1.2, event.y, 3 * stepX(event.dir), 3 * stepY(event.dir));
      } else if (event.type === "boatSunk") {
        effects.shatter([...this.boat.voxels.values()], 24, event.x, event.y, headingOf(event.dir));
        effects.shake(0.12);
      } else if (event.type === "powerUpStolen") {
        const reachesAll = event.kind === "grenade" || event.kind === "clock" || event.kind === "shovel";
        effects.ripple(event.x, event.y, reachesAll ? GRID : 3.4, STOLEN, 0.6);
        effects.flash(event.x, 1, event.y, 2.6, STOLEN, 0.3);
      }
    }
  }

  drawOnTank(state: TankState, tank: Tank, { x, z, heading }: Readonly<Placement>, time: number): void {
    const { placement, effects } = this;
    placement.x = x;
    placement.z = z;
    placement.heading = heading;
    placement.travel = effects.calm ? 0 : time;
    if (tank.boat) this.boat.draw(placement);
    if (state.players[seatOf(state, tank.id)]?.stars === TOP_LEVEL) this.blades.draw(placement);
    for (let star = 0, stars = tank.stars ?? 0; star < stars; star++) {
      const east = x + 0.7 * (star - (stars - 1) / 2);
      effects.air
        .at(Shape.disc, east, 1.5, z + 0.7)
        .size(0.36, undefined, 0.4)
        .darken(0.75);
      effects.air
        .at(Shape.star, east, 1.5, z + 0.7)
        .size(0.6)
        .paint(STOLEN);
    }
  }
}
