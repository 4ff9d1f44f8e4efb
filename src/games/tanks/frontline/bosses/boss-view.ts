import { MathUtils } from "three";
import { FLAME, WHITE_HOT } from "../../../../engine/render/effects.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import { swing } from "../../../../engine/render/heading.ts";
import { placementAt } from "../../../../engine/render/models.ts";
import type { FieldScene } from "../../../../engine/render/scene/field-scene.ts";
import { bossKindOf } from "../../sim/bosses/arrival.ts";
import { type Boss, openSidesOf, phaseOf, weakSidesOf } from "../../sim/bosses/boss.ts";
import { CHANGE_TICKS, EXPLOSION_TICKS, LANDING_TICK } from "../../sim/bosses/run-boss.ts";
import { type Direction, stepX, stepY } from "../../sim/direction.ts";
import type { TankEvent } from "../../sim/events.ts";
import { CELL } from "../../sim/field.ts";
import type { TankState } from "../../sim/state.ts";
import { blendPose, headingOf, type Pose } from "../../view/tank-animation.ts";
import type { ViewPart } from "../../view/view-part.ts";
import { showBossEvent, showBossTrail } from "./boss-effects.ts";
import { BossModels, GAITS } from "./boss-models.ts";
import { CHARRED, MARK_RED, MOLTEN, WEAK_BLUE } from "./colours.ts";

const SWING = 0.24;
/** It falls from this height, in the last ticks before it lands. */
const DROP = { height: 22, ticks: 36 };
/** It sinks out of sight, and rises again, by this much a tick. */
const FADE = 1 / 12;
/** In cells: a longer move than this in one tick is a jump. */
const JUMP = 0.5;

/** A boss's body, with its weak points and its shield. A pose's `opening` is how much of it shows. */
export class BossView implements ViewPart {
  private readonly scene: FieldScene;
  private readonly models: BossModels;
  private readonly animation = { before: poseOf(), now: poseOf() };
  private readonly shield = { before: 0, now: 0 };
  private readonly placement = { ...placementAt(), opening: 1 };
  private readonly fitting = placementAt();
  private shownId = 0;

  constructor(scene: FieldScene) {
    this.scene = scene;
    this.models = new BossModels(scene);
  }

  reset(state: TankState): void {
    // Meshed now, behind the curtain, and not as it arrives.
    const kind = bossKindOf(state);
    if (kind) this.models.get(kind);
    if (state.boss) this.place(state.boss);
    else this.shownId = 0;
  }

  observe(state: TankState, events: readonly TankEvent[], tick: number): void {
    const { boss } = state;
    const { effects } = this.scene;
    const { before, now } = this.animation;
    if (boss) this.follow(boss);
    if (boss && state.outcome === "playing") showBossTrail(effects, boss, now.travel > before.travel, tick);
    for (const event of events) {
      if (!("boss" in event)) continue;
      if (event.type === "bossDamaged") now.flash = 0.35;
      if (event.type === "bossWarned" || event.type === "bossStruck") now.recoil = 1;
      showBossEvent(effects, event, this.models.get(event.boss).voxels, now.heading);
    }
  }

  draw({ boss }: TankState, blend: number, time: number): void {
    if (!boss) return;
    if (boss.id !== this.shownId) this.place(boss);
    const { placement, scene } = this;
    blendPose(this.animation, blend, placement);
    const ticks = boss.doingTicks - 1 + blend;
    const falling = boss.doing === "arriving" ? Math.max(LANDING_TICK - ticks, 0) : 0;
    placement.scale = MathUtils.smoothstep(placement.opening, 0, 1);
    scene.effects.ground
      .at(Shape.shadow, placement.x + 0.2, 0.025, placement.z + 0.25)
      .size(2.4 * placement.scale * (1 - falling / LANDING_TICK) + 0.01)
      .darken(0.6);
    if (falling > DROP.ticks || placement.scale === 0) return;

    this.animate(boss, ticks, time);
    const height = 1 - (1 - falling / DROP.ticks) ** 2;
    placement.y += DROP.height * height;
    // From straight above, height shows only as size.
    placement.scale *= 1 + 1.6 * height * (1 - scene.uniforms.tilt.value);
    this.models.get(boss.kind).draw(placement);
    if (boss.kind === "crucible") scene.effects.glow(placement.x, 1.8, placement.z, 1.8, MOLTEN, 0.35);
    this.drawFittings(boss, blend, time);
  }

  private place(boss: Boss): void {
    this.shownId = boss.id;
    Object.assign(this.animation.now, poseOf(boss));
    Object.assign(this.animation.before, this.animation.now);
    this.shield.before = this.shield.now = gapHeadingOf(boss);
  }

  private follow(boss: Boss): void {
    if (boss.id !== this.shownId) this.place(boss);
    const { animation, shield } = this;
    const { before, now } = animation;
    blendPose(animation, 1, before);
    [now.x, now.z] = [boss.x / CELL + 2, boss.y / CELL + 2];
    const moved = Math.abs(now.x - before.x) + Math.abs(now.z - before.z);
    if (moved > JUMP) [before.x, before.z] = [now.x, now.z];
    else now.travel += moved;
    now.heading = swing(now.heading, headingOf(boss.dir), SWING);
    now.recoil *= 0.84;
    now.flash *= 0.72;
    now.opening = MathUtils.clamp(now.opening + (boss.hidden ? -FADE : 2 * FADE), 0, 1);
    shield.before = shield.now;
    shield.now = swing(shield.now, gapHeadingOf(boss), SWING);
  }

  /** Its gait, and how it shudders and glows in what it is doing. */
  private animate({ kind, doing }: Boss, ticks: number, time: number): void {
    const { placement } = this;
    const { calm } = this.scene.effects;
    const gait = GAITS[kind];
    placement.y = gait === "hovers" ? 0.08 + 0.06 * Math.sin(2.4 * time) : 0;
    placement.level = gait === "legs" ? 1 + (Math.floor(placement.travel * 2.5) % 2) : 1;
    if (gait === "stirs") placement.travel = 0.25 * time;

    let shudder = doing === "charge" || doing === "quake" || doing === "siege" ? 0.035 : 0;
    placement.tintAmount = 0;
    if (doing === "changing") {
      shudder = 0.07;
      [placement.tint, placement.tintAmount] = [MARK_RED, 0.55 * Math.sin((Math.PI * ticks) / CHANGE_TICKS)];
    } else if (doing === "exploding") {
      const share = ticks / EXPLOSION_TICKS;
      const heat = calm ? 0 : MathUtils.smoothstep(share, 0.7, 1);
      shudder = 0.05 + 0.1 * share;
      [placement.tint, placement.tintAmount] = heat > 0 ? [WHITE_HOT, heat] : [CHARRED, 0.7 * share];
      placement.scale *= 1 + 0.12 * heat;
      this.scene.effects.glow(placement.x, 1, placement.z, 2 + 4 * share, FLAME, 0.2 + 0.4 * share);
    }
    if (calm) return;
    placement.x += shudder * Math.sin(67 * time);
    placement.z += shudder * Math.sin(83 * time);
  }

  private drawFittings(boss: Boss, blend: number, time: number): void {
    const { placement, fitting, shield } = this;
    const open = openSidesOf(boss);
    const hasShield = phaseOf(boss).shieldTurnTicks !== undefined;
    Object.assign(fitting, placement, { recoil: 0, level: 1 });
    if (hasShield) {
      fitting.heading = MathUtils.lerp(shield.before, shield.now, blend);
      this.models.get("shield").draw(fitting);
    }
    for (const side of open.length > 0 ? open : weakSidesOf(boss)) {
      if (!hasShield) fitting.heading = placement.heading + headingOf(side) - headingOf(boss.dir);
      fitting.level = open.length > 0 ? 2 : 1;
      this.models.get("weakPoint").draw(fitting);
      if (open.length > 0) this.drawPointer(side, time);
    }
  }

  /** A glow on an open weak point, and arrowheads that run towards it. */
  private drawPointer(side: Direction, time: number): void {
    const { effects } = this.scene;
    const { x, z } = this.placement;
    const [east, south] = [stepX(side), stepY(side)];
    effects.glow(x + 2 * east, 0.9, z + 2 * south, 2.1, WEAK_BLUE, 0.55);
    const slide = effects.calm ? 0.5 : (1.6 * time) % 1;
    for (let nth = 0; nth < 2; nth++) {
      const away = nth + 1 - slide;
      const opacity = Math.min(1, 3 * away, 3 * (2 - away));
      for (let dot = -3; dot <= 3; dot++) {
        const [along, aside] = [2.5 + 0.8 * away + 0.17 * Math.abs(dot), 0.2 * dot];
        effects.air
          .at(Shape.bar, x + east * along + south * aside, 0.3, z + south * along + east * aside)
          .size(0.11)
          .paint(WEAK_BLUE, opacity);
      }
    }
  }
}

function poseOf(boss?: Boss): Pose {
  const [x, z] = [(boss?.x ?? 0) / CELL + 2, (boss?.y ?? 0) / CELL + 2];
  const opening = boss?.hidden ? 0 : 1;
  return { x, z, heading: headingOf(boss?.dir ?? "down"), travel: 0, recoil: 0, flash: 0, opening };
}

function gapHeadingOf(boss: Boss): number {
  return headingOf(weakSidesOf(boss)[0] ?? boss.dir);
}
