import { MathUtils } from "three";
import { rgb } from "../../../engine/render/colour.ts";
import { type Burst, type Effects, FLAME, WHITE_HOT } from "../../../engine/render/effects.ts";
import { SOOT } from "../../../engine/render/effects/explosion.ts";
import { showWreck, wreckageOf } from "../../../engine/render/effects/wreck.ts";
import { type Placement, placementAt } from "../../../engine/render/models.ts";
import { Shape, type Sprites } from "../../../engine/render/effects/sprites.ts";
import type { TankEvent } from "../sim/events.ts";
import { GRID } from "../sim/field.ts";
import { SHOVEL_TICKS } from "../sim/rewards/shovel.ts";
import type { TankState } from "../sim/state.ts";
import { BASES, isRuined, type Team } from "../sim/versus/teams.ts";
import { FORTIFIED_TICKS } from "../sim/versus/round.ts";
import type { TankModels } from "./tank-models.ts";

const WARNING_TICKS = 100;
const ALARM = rgb("#ff3324");

const PLUME = { count: 1, spread: 0.6, outward: 1.5 } as const;
const SMOKE: Burst = {
  ...PLUME,
  kind: "smoke",
  colours: [rgb("#66666d"), rgb("#45454b")],
  size: 1,
  life: 3,
  up: 2.2,
};
const EMBER: Burst = { ...PLUME, kind: "fire", colours: SOOT, size: 0.6, life: 0.9, up: 2.2 };

/** The base falls in a chain of blasts. Each is the tick, how far east and south it is, and its size. */
const BLASTS = [
  [0, 0, 0, 1.5],
  [8, -1.8, -0.6, 0.8],
  [15, 1.8, -1, 0.9],
  [26, 0, -0.4, 2.7],
] as const;
const LAST_BLAST = 26;

/** The base: whole, under fire, or a smoking ruin. */
export class Base {
  /** Above 0 while the warning shows. */
  warningTicks = 0;
  private readonly models: Pick<TankModels, "base" | "ruin">;
  private readonly effects: Effects;
  private readonly team: Team;
  private readonly placement: Placement;
  private readonly ruin: Placement;
  private ticksSinceFall = Infinity;

  /** Outside versus, the one base is where team 0 has its own. */
  constructor(models: Base["models"], effects: Effects, team: Team = 0) {
    this.team = team;
    this.placement = placementAt(BASES[team].column + 1, BASES[team].row + 1);
    this.ruin = { ...this.placement };
    this.models = models;
    this.effects = effects;
  }

  reset(): void {
    this.warningTicks = 0;
    this.ticksSinceFall = Infinity;
  }

  observe(state: TankState, events: readonly TankEvent[], tick: number): void {
    this.warningTicks = state.ending ? 0 : Math.max(0, this.warningTicks - 1);
    this.ticksSinceFall++;
    for (const event of events) {
      const { type } = event;
      if ("team" in event && event.team !== this.team) continue;
      if (type === "baseWallHit") this.warningTicks = WARNING_TICKS;
      if (type === "baseRuined") this.ticksSinceFall = 0;
    }
    if (events.some((event) => event.type === "hazardPlaced" && event.kind === "charge"))
      this.warningTicks = WARNING_TICKS;
    if (this.ticksSinceFall <= LAST_BLAST) this.fall();
    if (isRuined(state.cells, this.team) && tick % 4 === 0) {
      this.effects.burst(tick % 8 === 0 ? SMOKE : EMBER, this.placement.x, 0.4, this.placement.z);
    }
  }

  draw(state: TankState, time: number): void {
    const { air, calm } = this.effects;
    const { x, z } = this.placement;
    const ruined = isRuined(state.cells, this.team);
    // The ruin comes out of the fire, which is drawn behind every model.
    this.ruin.scale = MathUtils.smoothstep(this.ticksSinceFall, LAST_BLAST + 25, LAST_BLAST + 50);
    if (ruined) this.models.ruin.draw(this.ruin);
    else this.models.base.draw(this.placement);
    if (ruined) this.effects.glow(x, 0.5, z, 2.2, FLAME, calm ? 0.35 : 0.35 + 0.08 * Math.sin(time * 11));
    const steel = state.versus
      ? state.versus.shovelTicks[this.team] / FORTIFIED_TICKS
      : state.shovelTicks / SHOVEL_TICKS;
    if (steel > 0) this.drawTimer(steel);
    if (this.warningTicks === 0) return;

    const strength = Math.min(1, this.warningTicks / 20);
    const pulse = calm ? 0.3 : (time * 2) % 1;
    this.effects.glow(x, 0.6, z, 3.4, ALARM, 0.5 * strength);
    air
      .at(Shape.ring, x, 0.6, z)
      .size(1.8 + 2.2 * pulse, undefined, 0.16)
      .light(ALARM, strength * (1 - pulse));
  }

  private fall(): void {
    const { effects, ticksSinceFall } = this;
    const { x, z } = this.placement;
    for (const [tick, east, south, size] of BLASTS) {
      if (tick !== ticksSinceFall) continue;
      effects.explode(x + east, z + (this.team === 0 ? south : -south), size);
      effects.shake(0.3 * size);
    }
    if (ticksSinceFall !== 0 && ticksSinceFall !== LAST_BLAST) return;
    const voxels = [...this.models.base.voxels.values()];
    effects.shatter(voxels, 45, x, z, 0);
    if (ticksSinceFall === 0) showWreck(effects, wreckageOf(voxels, 0), x, z, 0);
    else effects.ripple(x, z, GRID, FLAME, 1.1);
  }

  /** A bar on the frame behind the base, for the share of the steel wall's time that is left. */
  private drawTimer(share: number): void {
    // At the far end it is raised, or the tilted camera would see it across the base.
    const [y, z] = this.team === 0 ? [0.3, GRID + 0.5] : [2.2, -0.5];
    const bar = (halfWidth: number, halfHeight: number): Sprites =>
      this.effects.air.at(Shape.bar, this.placement.x, y, z).size(halfWidth, halfHeight);
    bar(2, 0.24).darken(0.85);
    bar(1.9 * share, 0.14).paint(WHITE_HOT);
  }
}
