import { MathUtils } from "three";
import { rgb } from "../../../engine/render/colour.ts";
import { type Burst, type Effects, TRACK_STEP } from "../../../engine/render/effects.ts";
import { placementAt } from "../../../engine/render/models.ts";
import { drawArrival } from "../../../engine/render/effects/arrival.ts";
import { Shape } from "../../../engine/render/effects/sprites.ts";
import { stepX, stepY } from "../sim/direction.ts";
import type { TankEvent } from "../sim/events.ts";
import { Cell, cellAt } from "../sim/field.ts";
import { HITS, type Tank, type TankState } from "../sim/state.ts";
import { isUnseen } from "../sim/threats/unseen.ts";
import { type Grass, grassCover } from "./terrain/grass.ts";
import { blink, drawCarrier, drawShield, drawStun, tintOf } from "./marks.ts";
import { drawSeatMark, drawSeatRing, seatOf } from "./seats.ts";
import { blendPose, createAnimation, followTank, headingOf, type TankAnimation } from "./tank-animation.ts";
import { levelOf, type TankModels } from "./tank-models.ts";
import type { ViewPart } from "./view-part.ts";

/** The frost round a frozen tank loses a level this often as the freeze runs out. */
const THAW_TICKS = 70;

const PUFF = { kind: "smoke", count: 1, spread: 0.3, outward: 1 } as const;
const DAMAGE_SMOKE: Burst = {
  ...PUFF,
  colours: [rgb("#6a6a70"), rgb("#47474d")],
  size: 0.34,
  life: 0.8,
  up: 2,
};
const SAND_DUST: Burst = { ...PUFF, colours: [rgb("#e0c992")], size: 0.3, life: 0.45, spread: 0.15, up: 1 };
const ROAD_DUST: Burst = { ...SAND_DUST, colours: [rgb("#7d7873")], size: 0.24, life: 0.55, up: 0.6 };
export const ICE_DUST: Burst = { ...SAND_DUST, colours: [rgb("#ffffff")], size: 0.2 };

/** The tanks, with all that lasts about them: marks, shadow, smoke and dust. */
export class TankMeshes {
  /** By the tank's id. */
  readonly animations = new Map<number, TankAnimation>();
  private readonly models: TankModels;
  private readonly effects: Effects;
  private readonly grass: Grass;
  private readonly placement = { ...placementAt(), opening: 0 };
  private readonly frost = placementAt();

  constructor(models: TankModels, effects: Effects, grass: Grass) {
    this.models = models;
    this.effects = effects;
    this.grass = grass;
  }

  reset(state: TankState): void {
    this.animations.clear();
    for (const tank of state.tanks) this.animations.set(tank.id, createAnimation(tank, state.cells));
  }

  observe(state: TankState, events: readonly TankEvent[], tick: number): void {
    for (const tank of state.tanks) {
      const animation = this.animations.get(tank.id) ?? createAnimation(tank, state.cells);
      this.animations.set(tank.id, animation);
      followTank(animation, tank, state.cells);
      if (!isUnseen(state, tank)) this.trail(state, tank, animation, tick);
    }
    for (const event of events) {
      if (event.type === "tankDestroyed") this.animations.delete(event.tank);
      if (event.type !== "fired" && event.type !== "tankDamaged") continue;
      const animation = this.animations.get(event.tank);
      if (animation) animation.now[event.type === "fired" ? "recoil" : "flash"] = 1;
    }
  }

  draw(state: TankState, blend: number, time: number, parts?: readonly ViewPart[]): void {
    const { placement, frost, effects } = this;
    this.grass.closeAll();
    for (const tank of state.tanks) {
      const animation = this.animations.get(tank.id);
      if (!animation) continue;
      blendPose(animation, blend, placement);
      const cover = grassCover(state.cells, placement.x, placement.z, 0.95);
      const seat = seatOf(state, tank.id);
      if (tank.side === "player") {
        // A little toward the camera, where leaves would stand in front of it.
        const { x: east, y: south } = effects.screenUp;
        const opening = MathUtils.smoothstep(placement.opening, 0, 1);
        this.grass.open(seat, placement.x - 0.25 * east, placement.z - 0.25 * south, opening);
      } else if (cover === 1 || isUnseen(state, tank)) continue;

      const arriving = tank.arrivalTicks > 0;
      placement.scale = 1;
      if (arriving) {
        const { arrivalTicks, playerArrivalTicks } = state.rules;
        const ticks = tank.side === "player" ? playerArrivalTicks : arrivalTicks;
        drawArrival(effects, placement, 1 - (tank.arrivalTicks - blend) / ticks);
      }
      if (placement.scale === 0) continue;
      const frozen = tank.side === "enemy" && state.freezeTicks > 0 && !arriving;
      [placement.tint, placement.tintAmount] = tintOf(tank, frozen, blink(time, effects.calm));
      placement.level = levelOf(tank.kind, tank.hp, state.players[seat]?.stars);
      this.models.tank(tank.kind, tank.hp, tank.team ?? seat).draw(placement);
      effects.ground
        .at(Shape.shadow, placement.x + 0.14, 0.025, placement.z + 0.18)
        .size(1.2 * placement.scale)
        .darken(0.55 * (1 - cover));
      if (arriving) continue;

      if (parts) for (const part of parts) part.drawOnTank?.(state, tank, placement, time);
      if (frozen) {
        [frost.x, frost.z, frost.level] = [
          placement.x,
          placement.z,
          Math.ceil(state.freezeTicks / THAW_TICKS),
        ];
        this.models.frost.draw(frost);
      }
      if (tank.shieldTicks > 0) drawShield(effects, placement, tank.shieldTicks, time);
      if (seat >= 0 && state.players.length > 1) {
        const { x: east, y: south } = effects.screenUp;
        drawSeatMark(effects.air, seat, placement.x + 1.5 * east, 1.2, placement.z + 1.5 * south, tank.team);
      }
      if (state.players.length > 2 && !state.versus)
        drawSeatRing(effects.ground, seat, placement.x, placement.z);
      if (tank.flashing) drawCarrier(effects, placement);
      if (tank.stunTicks > 0) drawStun(effects, placement, time);
    }
  }

  private trail(
    { cells, outcome, rules }: TankState,
    tank: Tank,
    { before, now }: TankAnimation,
    tick: number,
  ): void {
    // By place and not by distance driven, so that a seek shows the same prints.
    if (Math.floor((before.x + before.z) / TRACK_STEP) !== Math.floor((now.x + now.z) / TRACK_STEP))
      this.effects.track(now.x, now.z, headingOf(tank.dir), 1);
    const turn = tick + tank.id;
    const smoking = tank.hp < HITS[tank.kind] && turn % (tank.hp * 7) === 0;
    const driving = tank.moving && outcome === "playing" && turn % 4 === 0;
    if (!(smoking || driving) || grassCover(cells, now.x, now.z, 0.95) > 0) return;
    if (smoking) this.effects.burst(DAMAGE_SMOKE, now.x, 1.1, now.z);
    if (!driving) return;
    const onSand = cellAt(cells, Math.floor(now.x), Math.floor(now.z)) === Cell.sand;
    const dust = onSand ? (rules.ice ? ICE_DUST : SAND_DUST) : ROAD_DUST;
    // From each track in turn.
    const aside = turn % 8 === 0 ? 0.7 : -0.7;
    const [east, south] = [stepX(tank.dir), stepY(tank.dir)];
    this.effects.burst(dust, now.x - east + south * aside, 0.1, now.z - south + east * aside);
  }
}
