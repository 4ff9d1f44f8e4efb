import { rgb } from "../../../../engine/render/colour.ts";
import { type Burst, type Effects, FLAME, WHITE_HOT } from "../../../../engine/render/effects.ts";
import { POP, SPARKS } from "../../../../engine/render/effects/bursts.ts";
import { SOOT } from "../../../../engine/render/effects/explosion.ts";
import { showWreck, wreckageOf } from "../../../../engine/render/effects/wreck.ts";
import type { Voxels } from "../../../../engine/render/voxels.ts";
import type { Boss } from "../../sim/bosses/boss.ts";
import type { BossEvent } from "../../sim/bosses/boss-events.ts";
import { pointsForBoss } from "../../sim/bosses/damage.ts";
import { stepX, stepY } from "../../sim/direction.ts";
import { CELL, GRID } from "../../sim/field.ts";
import { MARK_RED, VIOLET, WEAK_BLUE } from "./colours.ts";

const DUST: Burst = {
  kind: "smoke",
  count: 22,
  colours: [rgb("#9b8f84"), rgb("#7d7873")],
  size: 0.9,
  life: 0.9,
  spread: 2.4,
  outward: 18,
  up: 0.6,
};
const STEAM: Burst = { ...DUST, count: 12, colours: [rgb("#e8eef2")], size: 0.6, life: 0.6, outward: 12 };
const VEIL: Burst = { ...DUST, count: 14, colours: [VIOLET, rgb("#4b3f7d")], spread: 1.8, outward: 4, up: 2 };
const WAKE: Burst = { ...DUST, count: 1, size: 0.5, life: 0.6, spread: 1.4, outward: 1 };
const SMOKE: Burst = { ...WAKE, colours: SOOT, size: 0.6, life: 1.2, up: 3 };
const CHIPS: Burst = {
  ...SPARKS,
  count: 12,
  colours: [WEAK_BLUE, WHITE_HOT],
  size: 0.17,
  spread: 1.6,
  up: 9,
};
/** The lowest voxels of the part that flies off. */
const TOP = 12;

/** Starts the one-off effects of a boss's event. */
export function showBossEvent(effects: Effects, event: BossEvent, voxels: Voxels, heading: number): void {
  const { x, y: z } = event;
  const shatter = (count: number): void => effects.shatter([...voxels.values()], count, x, z, heading);
  switch (event.type) {
    case "bossLanded":
      stamp(effects, x, z, 11, 0.6);
      break;
    case "bossResting":
    case "bossStunned":
      effects.burst(STEAM, x, 0.4, z);
      effects.ripple(x, z, 5, WEAK_BLUE, 0.5);
      break;
    case "bossWarned":
      if (event.attack === "ambush") effects.burst(VEIL, x, 0.6, z);
      break;
    case "bossStruck":
      showStrike(effects, event);
      break;
    case "bossDamaged":
      effects.burst(CHIPS, x, 1.4, z);
      shatter(4);
      effects.shake(0.06);
      break;
    case "bossPhase":
    case "bossExploding":
      effects.explode(x, z, 1.6);
      effects.ripple(x, z, 12, MARK_RED, 0.8);
      shatter(40);
      effects.shake(0.4);
      break;
    case "bossDestroyed": {
      const top = [...voxels.values()].filter(({ y }) => y >= TOP);
      showWreck(effects, wreckageOf(top, TOP), x, z, heading);
      effects.explode(x, z, 3.4);
      effects.ripple(x, z, GRID, FLAME, 1.2);
      effects.ripple(x, z, GRID / 2, WHITE_HOT, 1.2);
      shatter(160);
      effects.shake(0.9);
      effects.float(String(pointsForBoss(event.boss)), x, z, WHITE_HOT, 0.3);
      break;
    }
    case "bossArriving":
      break;
  }
}

function showStrike(effects: Effects, event: BossEvent & { type: "bossStruck" }): void {
  const { x, y: z } = event;
  switch (event.with) {
    case "shell":
      effects.explode(x, z, 0.8);
      effects.shake(0.12);
      break;
    case "pool":
      effects.pop(x, z, 1.2);
      effects.burst({ ...SPARKS, count: 12, spread: 1 }, x, 0.3, z);
      break;
    case "quake":
      stamp(effects, x, z, 7, 0.45);
      break;
    case "ambush":
      effects.burst(VEIL, x, 0.6, z);
      effects.ripple(x, z, 4, VIOLET, 0.4);
      effects.shake(0.2);
      break;
    case "siege":
      effects.explode(x, z, 1.8);
      effects.shake(0.5);
      break;
    case "drop":
      effects.burst({ ...STEAM, count: 5, spread: 0.8, outward: 5 }, x, 0.4, z);
      break;
    case "beam":
    case "sweep":
    case "charge":
    case "gun":
      effects.shake(0.1);
  }
}

function stamp(effects: Effects, x: number, z: number, radius: number, shake: number): void {
  effects.burst(DUST, x, 0.3, z);
  effects.ripple(x, z, radius, WHITE_HOT, 0.6);
  effects.shake(shake);
}

/** What it gives off tick by tick: dust, smoke from its damage, and its last blasts. */
export function showBossTrail(effects: Effects, boss: Boss, isMoving: boolean, tick: number): void {
  if (boss.hidden) return;
  const [x, z] = [boss.x / CELL + 2, boss.y / CELL + 2];
  const near = (centre: number): number => centre + effects.between(-1.9, 1.9);
  if (isMoving && tick % (boss.doing === "charge" ? 1 : 4) === 0)
    effects.burst(WAKE, x - 1.8 * stepX(boss.dir), 0.2, z - 1.8 * stepY(boss.dir));
  if (boss.phase > 0 && tick % (boss.phase > 1 ? 6 : 12) === 0) effects.burst(SMOKE, x, 1.8, z);
  if (boss.phase > 1 && tick % 14 === 0) effects.burst(POP, near(x), 1.6, near(z));
  if (boss.doing === "exploding" && boss.doingTicks % 11 === 0) {
    const angle = 2.4 * (boss.doingTicks / 11);
    effects.explode(x + 2.2 * Math.cos(angle), z + 2.2 * Math.sin(angle), effects.between(0.6, 1));
    effects.shake(0.22);
  }
}
