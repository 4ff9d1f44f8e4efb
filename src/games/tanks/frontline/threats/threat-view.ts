import { rgb } from "../../../../engine/render/colour.ts";
import { type Burst, type Effects, TRACK_STEP } from "../../../../engine/render/effects.ts";
import { SPARKS } from "../../../../engine/render/effects/bursts.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import { isVertical, stepX, stepY } from "../../sim/direction.ts";
import type { TankEvent } from "../../sim/events.ts";
import { CELL, Cell, cellAt } from "../../sim/field.ts";
import { enemySpeedOf } from "../../sim/kinds.ts";
import type { Tank, TankState } from "../../sim/state.ts";
import { lineLength } from "../../sim/threats/firing-line.ts";
import { STALKERS } from "../../sim/threats/stalkers.ts";
import { isUnseen } from "../../sim/threats/unseen.ts";
import { BULLET_HEIGHT } from "../../view/bullets.ts";
import { SHIELD_BLUE, WHITE } from "../../view/marks.ts";
import { WATER_DEPTH } from "../../view/terrain/floor.ts";
import type { ViewPart } from "../../view/view-part.ts";
import { DANGER_RED } from "./hazard-view.ts";

const VIOLET = rgb("#c987ff");
const FOAM = rgb("#d1f2ff");
const PUFF = { kind: "smoke", size: 0.5, life: 0.5, spread: 0.7, outward: 2, up: 1 } as const;
const HAZE: Burst = { ...PUFF, count: 7, colours: [VIOLET, rgb("#6b4bb8")] };
const LAUNCH_SMOKE: Burst = { ...PUFF, count: 4, colours: [rgb("#c9c5c0")], spread: 0.2, up: 4 };
const DRILL_SPARKS: Burst = { ...SPARKS, count: 2 };
const PRINT_SECONDS = 1.5;
const DASH = 0.5;

/** What threats show besides their models: warnings, wakes and a phantom's tracks. */
export class ThreatView implements ViewPart {
  private readonly effects: Effects;
  private unseen: number[] = [];

  constructor(effects: Effects) {
    this.effects = effects;
  }

  reset(state: TankState): void {
    this.unseen = state.tanks.filter((tank) => isUnseen(state, tank)).map(({ id }) => id);
  }

  observe(state: TankState, events: readonly TankEvent[], tick: number): void {
    if (state.outcome !== "playing") return;
    const wereUnseen = this.unseen;
    this.reset(state);
    for (const tank of state.tanks) {
      const isNowUnseen = this.unseen.includes(tank.id);
      if (isNowUnseen !== wereUnseen.includes(tank.id))
        this.effects.burst(HAZE, tank.x / CELL + 1, 0.5, tank.y / CELL + 1);
      if (tank.phase && state.freezeTicks === 0) this.trail(state, tank, tick);
    }
    for (const event of events) this.show(state, event);
  }

  draw(state: TankState, blend: number, time: number): void {
    if (state.outcome !== "playing") return;
    for (const tank of state.tanks) {
      const { kind, phase, phaseTicks = 0 } = tank;
      if (kind === "sapper" && phase) this.drawBeacon(state, tank, blend, time);
      if (phase !== "prepare" || (kind !== "sniper" && kind !== "hover" && kind !== "phantom")) continue;
      const share = 1 - phaseTicks / STALKERS[kind].aimTicks;
      const length = lineLength(state, tank) / CELL;
      this.drawAim(tank, kind === "sniper" ? length : Math.min(length, 2.5), share);
    }
  }

  private show({ hazards }: TankState, event: TankEvent): void {
    const { effects } = this;
    if (event.type === "threatArrived") effects.ripple(event.x, event.y, 5, DANGER_RED, 0.9);
    else if (event.type === "bulletEnded" && event.on === "armour") {
      const [east, south] = [stepX(event.dir), stepY(event.dir)];
      effects.flash(event.x, BULLET_HEIGHT, event.y, 2.2, SHIELD_BLUE, 0.25);
      // The bullet glances off to one side.
      const aside = event.tick % 2 === 0 ? 3 : -3;
      effects.during(0.3, (share) =>
        effects.air
          .at(
            Shape.star,
            event.x + (south * aside - east * 2) * share,
            BULLET_HEIGHT,
            event.y + (east * aside - south * 2) * share,
          )
          .size(0.6)
          .paint(WHITE, 1 - share),
      );
    } else if (event.type === "hazardPlaced" && event.kind === "shell") {
      const shell = hazards?.find(({ id }) => id === event.hazard);
      if (shell) effects.burst(LAUNCH_SMOKE, shell.fromX / CELL, 1.5, shell.fromY / CELL);
    }
  }

  private trail({ cells, rules }: TankState, tank: Tank, tick: number): void {
    const { effects } = this;
    const { kind, dir, phase, moving } = tank;
    const [x, z, east, south] = [tank.x / CELL + 1, tank.y / CELL + 1, stepX(dir), stepY(dir)];
    if (kind === "sapper" && phase === "dig" && tick % 4 === 0)
      effects.burst(DRILL_SPARKS, x + 1.1 * east, 0.5, z + 1.1 * south, -4 * east, -4 * south);
    if (kind === "hover" && tick % 6 === 0 && cellAt(cells, Math.floor(x), Math.floor(z)) === Cell.water)
      effects.during(0.8, (share) =>
        effects.ground
          .at(Shape.ring, x, 0.02 - WATER_DEPTH, z)
          .size(1 + share, undefined, 0.2)
          .light(FOAM, 0.5 * (1 - share)),
      );
    const printTicks = Math.ceil((TRACK_STEP * CELL) / Math.max(enemySpeedOf(rules, kind), 1));
    if (kind !== "phantom" || !moving || tick % printTicks !== 0) return;
    // These show at every quality, since they are all that gives it away.
    const [width, depth] = isVertical(dir) ? [0.2, 0.11] : [0.11, 0.2];
    effects.during(PRINT_SECONDS, (share) => {
      for (const aside of [-0.6, 0.6])
        effects.ground
          .at(Shape.bar, x + south * aside, 0.02, z + east * aside)
          .size(width, depth)
          .paint(VIOLET, 0.85 * (1 - share));
    });
  }

  /** A sapper is marked even under grass, because it must not be missed. */
  private drawBeacon({ rules }: TankState, tank: Tank, blend: number, time: number): void {
    const { air, screenUp, calm } = this.effects;
    const behind = tank.moving ? enemySpeedOf(rules, tank.kind) * (1 - blend) : 0;
    const rise = 1.55 + (calm ? 0 : 0.12 * Math.sin(7 * time));
    const x = (tank.x - stepX(tank.dir) * behind) / CELL + 1 + rise * screenUp.x;
    const z = (tank.y - stepY(tank.dir) * behind) / CELL + 1 + rise * screenUp.y;
    air.at(Shape.polygon, x, 1.2, z).size(0.72, 0.72, 4).paint(WHITE);
    air.at(Shape.polygon, x, 1.2, z).size(0.6, 0.6, 4).paint(DANGER_RED);
    air.write("!", x, 1.2, z, 0.12, WHITE, 1);
  }

  /** The path of the coming shot. Its dashes close up as the shot nears. */
  private drawAim({ x: left, y: top, dir }: Tank, length: number, share: number): void {
    const { effects } = this;
    const { air, ground } = effects;
    const [east, south] = [stepX(dir), stepY(dir)];
    const [x, z] = [left / CELL + 1 + east, top / CELL + 1 + south];
    const halves = (along: number, across: number): [number, number] =>
      isVertical(dir) ? [across, along] : [along, across];
    ground
      .at(Shape.bar, x + (east * length) / 2, 0.03, z + (south * length) / 2)
      .size(...halves(length / 2, 0.28))
      .paint(DANGER_RED, 0.25 + 0.3 * share);
    for (let along = DASH / 2; along < length; along += DASH)
      air
        .at(Shape.bar, x + east * along, BULLET_HEIGHT, z + south * along)
        .size(...halves((DASH / 2) * (0.4 + 0.6 * share), 0.09 + 0.04 * share))
        .paint(DANGER_RED);
    effects.glow(x, BULLET_HEIGHT, z, 0.8 + share, DANGER_RED, 0.8);
    air
      .at(Shape.star, x, BULLET_HEIGHT, z)
      .size(0.3 + 0.7 * share)
      .paint(WHITE);
  }
}
