import badge from "../../../../assets/models/tanks/power-ups/badge.json";
import boat from "../../../../assets/models/tanks/power-ups/boat.json";
import clock from "../../../../assets/models/tanks/power-ups/clock.json";
import grenade from "../../../../assets/models/tanks/power-ups/grenade.json";
import gun from "../../../../assets/models/tanks/power-ups/gun.json";
import helmet from "../../../../assets/models/tanks/power-ups/helmet.json";
import shovel from "../../../../assets/models/tanks/power-ups/shovel.json";
import star from "../../../../assets/models/tanks/power-ups/star.json";
import tank from "../../../../assets/models/tanks/power-ups/tank.json";
import type { Effects } from "../../../engine/render/effects.ts";
import { Shape } from "../../../engine/render/effects/sprites.ts";
import { type Model, type Models, placementAt } from "../../../engine/render/models.ts";
import { type ModelFile, voxelsOf } from "../../../engine/render/voxels.ts";
import type { TankEvent } from "../sim/events.ts";
import { CELL } from "../sim/field.ts";
import type { PowerUpKind, TankState } from "../sim/state.ts";
import { blink, GOLD } from "./marks.ts";

/** Above the tallest grass, and the height at which it seems to be. */
const HEIGHT = 1.8;
const SEEMING_HEIGHT = 0.4;
const GROW_TICKS = 18;

/** The power-up: a badge that hovers over whatever lies under it. */
export class PowerUp {
  private readonly models: Record<PowerUpKind, Model>;
  private readonly effects: Effects;
  private readonly placement = placementAt();
  private ageTicks = Infinity;

  constructor(models: Models, effects: Effects) {
    const load = ({ palette, parts }: ModelFile): Model =>
      models.add(
        voxelsOf({ palette: { ...badge.palette, ...palette }, parts: [...badge.parts, ...parts] }),
        2,
      );
    this.models = {
      star: load(star),
      grenade: load(grenade),
      helmet: load(helmet),
      clock: load(clock),
      shovel: load(shovel),
      tank: load(tank),
      boat: load(boat),
      gun: load(gun),
    };
    this.effects = effects;
  }

  reset(): void {
    this.ageTicks = Infinity;
  }

  observe(events: readonly TankEvent[]): void {
    this.ageTicks = events.some(({ type }) => type === "powerUpAppeared") ? 0 : this.ageTicks + 1;
  }

  draw({ powerUp, versus }: TankState, blend: number, time: number, lean: number): void {
    if (powerUp) this.drawBadge(powerUp, blend, time, lean);
    if (versus) for (const each of versus.powerUps) this.drawBadge(each, blend, time, lean);
  }

  /** `lean` is the camera's. The badge is raised toward it, so that it covers the place where it is taken. */
  private drawBadge(
    powerUp: NonNullable<TankState["powerUp"]>,
    blend: number,
    time: number,
    lean: number,
  ): void {
    const { placement } = this;
    const { air, calm, screenUp } = this.effects;
    const toGrow = 1 - Math.min(1, (this.ageTicks + blend) / GROW_TICKS);
    const shift = (HEIGHT - SEEMING_HEIGHT) * lean;
    placement.x = powerUp.x / CELL - screenUp.x * shift;
    placement.z = powerUp.y / CELL - screenUp.y * shift;
    placement.y = HEIGHT + (calm ? 0 : 0.08 + 0.08 * Math.sin(time * 4));
    // It overshoots a little as it grows.
    placement.scale = 1 + 1.7 * toGrow ** 2 - 2.7 * toGrow ** 3;
    this.models[powerUp.kind].draw(placement);
    air
      .at(Shape.ring, placement.x, HEIGHT + 0.2, placement.z)
      .size(1.9 * placement.scale, (1.9 * placement.scale) / Math.hypot(1, lean), 0.22)
      .light(GOLD, 0.2 + 0.7 * blink(time, calm));
  }
}
