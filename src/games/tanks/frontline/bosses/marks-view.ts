import { MathUtils } from "three";
import type { Rgb } from "../../../../engine/render/colour.ts";
import { FLAME, WHITE_HOT } from "../../../../engine/render/effects.ts";
import { POP, SPARKS } from "../../../../engine/render/effects/bursts.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import type { FieldScene } from "../../../../engine/render/scene/field-scene.ts";
import { TICKS_PER_SECOND } from "../../../../engine/core/simulation.ts";
import { type Area, centreOf, grown, stripFrom } from "../../sim/bosses/area.ts";
import { beamOf } from "../../sim/bosses/attacks.ts";
import { bodyOf, type Boss, type BossHazard } from "../../sim/bosses/boss.ts";
import { LANDING_TICK } from "../../sim/bosses/run-boss.ts";
import { type Direction, isVertical, opposite, stepX, stepY } from "../../sim/direction.ts";
import type { TankEvent } from "../../sim/events.ts";
import { CELL } from "../../sim/field.ts";
import type { TankState } from "../../sim/state.ts";
import { WHITE } from "../../view/marks.ts";
import { GRASS_HEIGHT } from "../../view/terrain/grass.ts";
import type { ViewPart } from "../../view/view-part.ts";
import { BEAM_PINK, CHARRED, MARK_RED, MOLTEN } from "./colours.ts";

/** In cells. Without a GPU a long sprite has all the square round it redrawn, so one is cut into pieces. */
const LONGEST_PIECE = 3;
const DOT_GAP = 0.5;
const BEAM_HEIGHT = 1.2;
const COOLING_TICKS = 30;
const TRAVELS: readonly BossHazard["kind"][] = ["charge", "beam", "sweep", "gun"];

/** The ground that a boss has marked, and the attacks that then strike it. */
export class MarksView implements ViewPart {
  private readonly scene: FieldScene;

  constructor(scene: FieldScene) {
    this.scene = scene;
  }

  observe(state: TankState, _events: readonly TankEvent[], tick: number): void {
    const { boss } = state;
    if (!boss || state.outcome !== "playing") return;
    const { effects } = this.scene;
    for (const hazard of boss.hazards) {
      const { kind, dir } = hazard;
      const ticks = hazard.ageTicks - hazard.warningTicks;
      if (kind === "gun" && ticks === -1) effects.burst(POP, ...pointOf(endOf(hazard, opposite(dir)), 1));
      if (ticks < 0) continue;
      if (kind === "pool" && tick % 16 === 0)
        effects.burst({ ...POP, count: 1, spread: 1.2, life: 0.6 }, ...pointOf(hazard, 0.2));
      if (kind === "sweep" && tick % 3 === 0)
        effects.burst(SPARKS, ...pointOf(endOf(beamOf(state, boss, boss.dir), boss.dir), 0.8));
    }
  }

  draw(state: TankState, blend: number, time: number): void {
    const { boss } = state;
    if (!boss || state.outcome !== "playing") return;
    if (boss.doing === "arriving" && boss.doingTicks <= LANDING_TICK) this.outline(bodyOf(boss), MARK_RED);
    for (const hazard of boss.hazards) {
      const { kind, dir, warningTicks, strikeTicks } = hazard;
      const age = hazard.ageTicks + blend;
      if (hazard.ageTicks < warningTicks) this.drawWarning(boss, hazard, age / warningTicks);
      else if (kind === "pool")
        this.drawPool(hazard, (warningTicks + strikeTicks - age) / COOLING_TICKS, time);
      else if (kind === "beam") this.drawBeam(hazard, dir, time);
      else if (kind === "sweep") {
        this.outline(hazard, MARK_RED);
        this.drawBeam(beamOf(state, boss, boss.dir), boss.dir, time);
      }
    }
  }

  /** The mark fills up as the attack nears: the way that it will travel, or else from the middle. */
  private drawWarning(boss: Boss, hazard: BossHazard, share: number): void {
    const { kind, dir, width, height } = hazard;
    const colour = kind === "drop" ? FLAME : MARK_RED;
    const filled = TRAVELS.includes(kind)
      ? stripFrom(
          endOf(hazard, opposite(dir)),
          dir,
          isVertical(dir) ? width : height,
          share * (isVertical(dir) ? height : width),
        )
      : grown(hazard, ((share - 1) * Math.min(width, height)) / 2);
    this.fill(hazard, colour, kind === "gun" ? 0.42 : 0.32);
    this.fill(filled, colour, 0.5);
    if (kind !== "gun") this.outline(hazard, colour);
    else this.dots(endOf(hazard, opposite(dir)), endOf(hazard, dir), colour);

    const { effects } = this.scene;
    if (kind === "shell" || kind === "pool" || kind === "siege") {
      // A siege's shell leaves only in the last second.
      const flight = kind === "siege" ? TICKS_PER_SECOND / hazard.warningTicks : 1;
      this.drawShell(boss, hazard, 1 - (1 - share) / flight);
    }
    if (kind === "beam" || kind === "sweep") {
      const muzzle = endOf(bodyOf(boss), kind === "beam" ? dir : boss.dir);
      effects.glow(...pointOf(muzzle, BEAM_HEIGHT), 0.6 + 1.8 * share, BEAM_PINK, 0.9);
    }
    if (kind === "siege") {
      const seconds = Math.ceil(((1 - share) * hazard.warningTicks) / TICKS_PER_SECOND);
      effects.air.write(String(seconds), ...pointOf(endOf(grown(hazard, CELL), "up"), 1), 0.28, WHITE_HOT, 1);
    }
  }

  private drawShell(boss: Boss, hazard: BossHazard, share: number): void {
    const { air, screenUp } = this.scene.effects;
    const [from, to] = [centreOf(bodyOf(boss)), centreOf(hazard)];
    for (let dot = 4; dot >= 0; dot--) {
      const along = share - 0.02 * dot;
      if (along < 0) continue;
      const rise = 4 * along * (1 - along);
      // From straight above, height shows only as size and as a bow up the screen.
      const bow = 2.5 * rise * (1 - this.scene.uniforms.tilt.value);
      const x = MathUtils.lerp(from.x, to.x, along) / CELL + screenUp.x * bow;
      const z = MathUtils.lerp(from.y, to.y, along) / CELL + screenUp.y * bow;
      const [y, size] = [2.4 * (1 - along) + 7 * rise, (0.36 + 0.2 * rise) * (1 - 0.14 * dot)];
      air
        .at(Shape.disc, x, y, z)
        .size(size, undefined, 0.2)
        .paint(dot > 0 ? FLAME : WHITE_HOT, 1 - 0.17 * dot);
      if (dot > 0) continue;
      air
        .at(Shape.disc, x, y, z)
        .size(0.75 * size, undefined, 0.2)
        .paint(hazard.kind === "pool" ? MOLTEN : CHARRED);
    }
  }

  private drawPool(pool: BossHazard, heatLeft: number, time: number): void {
    const { effects } = this.scene;
    const heat = Math.min(heatLeft, 1);
    const [x, , z] = pointOf(pool, 0);
    this.fill(pool, CHARRED, 0.9 * heat);
    this.fill(grown(pool, -CELL / 8), MOLTEN, heat);
    for (let nth = 0; nth < 6; nth++) {
      const swell = effects.calm ? 0.5 : 0.5 + 0.5 * Math.sin(2.6 * time + 2 * nth + x);
      const [east, south] = [Math.cos(2.4 * nth + z), Math.sin(2.4 * nth + z)];
      effects.ground
        .at(Shape.bar, x + east * (0.3 + 0.14 * nth), this.markHeight, z + south * (0.3 + 0.14 * nth))
        .size(0.1 + 0.2 * swell)
        .paint(nth % 2 ? FLAME : WHITE_HOT, 0.85 * heat);
    }
  }

  private drawBeam(beam: Area, dir: Direction, time: number): void {
    const { effects } = this.scene;
    const start = endOf(beam, opposite(dir));
    const length = isVertical(dir) ? beam.height : beam.width;
    const throb = effects.calm ? 1 : 1 + 0.12 * Math.sin(40 * time);
    this.fill(beam, BEAM_PINK, 0.5);
    this.fill(stripFrom(start, dir, 1.3 * throb * CELL, length), BEAM_PINK, 0.9, BEAM_HEIGHT);
    this.fill(stripFrom(start, dir, 0.6 * throb * CELL, length), WHITE_HOT, 1, BEAM_HEIGHT);
    const [x, y, z] = pointOf(start, BEAM_HEIGHT);
    for (let along = 0; along <= length / CELL; along += 3)
      effects.glow(x + stepX(dir) * along, y, z + stepY(dir) * along, 2.2, BEAM_PINK, 0.45);
  }

  /** From above, marks lie over walls and grass. Tilted, that would put them in the wrong place. */
  private get markHeight(): number {
    return MathUtils.lerp(GRASS_HEIGHT + 0.3, 0.04, this.scene.uniforms.tilt.value);
  }

  private fill({ x, y, width, height }: Area, colour: Rgb, opacity: number, level = 0): void {
    const longest = Math.max(Math.min(width, height), LONGEST_PIECE * CELL);
    const [columns, rows] = [Math.ceil(width / longest), Math.ceil(height / longest)];
    const [across, down] = [width / columns / CELL, height / rows / CELL];
    const lift = Math.max(level, this.markHeight);
    for (let piece = 0; piece < columns * rows; piece++) {
      const [column, row] = [(piece % columns) + 0.5, Math.floor(piece / columns) + 0.5];
      this.scene.effects.ground
        .at(Shape.bar, x / CELL + column * across, lift, y / CELL + row * down)
        .size(across / 2, down / 2)
        .paint(colour, opacity);
    }
  }

  /** Its dots show through walls and grass, from any camera. */
  private outline({ x, y, width, height }: Area, colour: Rgb): void {
    const corner = (east: number, south: number): Area => ({
      ...{ x: x + east * width, y: y + south * height },
      ...{ width: 0, height: 0 },
    });
    this.dots(corner(0, 0), corner(1, 0), colour);
    this.dots(corner(1, 0), corner(1, 1), colour);
    this.dots(corner(1, 1), corner(0, 1), colour);
    this.dots(corner(0, 1), corner(0, 0), colour);
  }

  private dots(start: Area, end: Area, colour: Rgb): void {
    const { air } = this.scene.effects;
    const [from, to] = [centreOf(start), centreOf(end)];
    const count = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / CELL / DOT_GAP);
    for (let dot = 0; dot < count; dot++) {
      const x = MathUtils.lerp(from.x, to.x, dot / count) / CELL;
      const z = MathUtils.lerp(from.y, to.y, dot / count) / CELL;
      air.at(Shape.bar, x, 0.05, z).size(0.17).darken(0.65);
      // Red alone is lost on brick.
      air
        .at(Shape.bar, x, 0.05, z)
        .size(0.11)
        .paint(dot % 2 ? colour : WHITE);
    }
  }
}

/** The middle of one side of an area. */
function endOf(area: Area, side: Direction): Area {
  return stripFrom(area, side, 0, 0);
}

/** An area's middle in the world, at a height. */
function pointOf(area: Area, height: number): [x: number, y: number, z: number] {
  const { x, y } = centreOf(area);
  return [x / CELL, height, y / CELL];
}
