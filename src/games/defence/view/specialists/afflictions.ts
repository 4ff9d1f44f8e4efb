// What the specialists leave on enemies. All of it is thin or clear, so the enemy still shows.
import { MathUtils, Vector3 } from "three";
import { rgb } from "../../../../engine/render/colour.ts";
import { FLAME } from "../../../../engine/render/effects.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import { isBossOrColossus } from "../../sim/special-enemies/bosses.ts";
import { JOBS } from "../../sim/specialists/table.ts";
import { type DefenceState, traitsNow } from "../../sim/state.ts";
import type { Billboards } from "../billboards.ts";
import { thinningOf } from "../crowding.ts";
import type { EnemyMeshes } from "../enemy-meshes.ts";
import { MUZZLES, OUTLINE } from "../shots.ts";
import { Hull } from "./hull.ts";
import { drawIceBlock, drawIceSheet } from "./ice-block.ts";
import { ROPE, STEEL } from "./shot-looks.ts";
import { edgedLine, type Painters, scatter } from "./strokes.ts";

const [TONGUE, TONGUE_TIP] = [rgb("#ff6a1f"), rgb("#ffe27a")];
const SIDES = [-1, 1];
/** The ticks in which a mark fades, or ice grows or melts. */
const CHANGE_TICKS = 8;
const [one, other] = [new Vector3(), new Vector3()];
/** Of the enemy being drawn. */
const hull = new Hull();

export function drawAfflictions(
  painters: Painters,
  meshes: EnemyMeshes,
  state: DefenceState,
  blend: number,
  time: number,
): void {
  const { effects, billboards } = painters;
  const thinning = thinningOf(state);
  const { tick } = state;
  const blocks: Vector3[] = [];
  for (const enemy of state.enemies) {
    const { status } = enemy;
    if (!status || status.inTunnel) continue;
    const { burn, armourLost, markedUntil, frozenUntil, groundedUntil } = status;
    if (!burn && armourLost === 0 && Math.max(markedUntil, frozenUntil, groundedUntil) <= tick) continue;
    const placement = meshes.placementOf(enemy, blend, time);
    if (placement.scale === 0) continue;
    hull.fit(meshes.modelOf(enemy), placement);
    // On all of a crowd, these would cover it.
    if (enemy.id % thinning === 0 || isBossOrColossus(enemy.kind)) {
      if (armourLost > 0) drawGashes(billboards, armourLost / Math.max(1, traitsNow(state, enemy).armour));
      if (groundedUntil > tick) drawNet(billboards);
      if (burn) drawFire(painters, time + scatter(enemy.id));
      if (markedUntil > tick) drawMark(billboards, Math.min(1, (markedUntil - tick) / CHANGE_TICKS));
    }
    if (frozenUntil <= tick) continue;
    const left = frozenUntil - tick - blend;
    const grown = MathUtils.clamp(Math.min(left, JOBS.glacier.frozenTicks - left) / CHANGE_TICKS, 0.1, 1);
    hull.size.addScalar(0.25).y *= grown;
    const place = new Vector3().copy(placement);
    if (thinning > 1 || blocks.some((block) => block.distanceTo(place) < 0.6 * hull.across))
      drawIceSheet(effects.ground, hull);
    else {
      drawIceBlock(billboards, hull);
      blocks.push(place);
    }
  }
}

/** Bare metal: one gash for the first hit, and three when all the armour is gone. */
function drawGashes(billboards: Billboards, share: number): void {
  for (let gash = 0; gash <= Math.min(2, Math.floor(2 * share)); gash++) {
    const back = 0.36 * gash - 0.3;
    hull.pointAt(-0.55, 0.8, back - 0.2, one);
    edgedLine(billboards, one, hull.pointAt(0.55, 0.8, back + 0.2, other), 0.08, STEEL);
  }
}

/** Two ropes cross over it, with a weight at each end. */
function drawNet(billboards: Billboards): void {
  hull.pointAt(0, 1, 0, one);
  for (const right of SIDES) {
    for (const back of SIDES) {
      hull.pointAt(0.85 * right, 0, 0.85 * back, other).y = 0;
      edgedLine(billboards, one, other, 0.06, ROPE);
      billboards.paint(OUTLINE).square(other, 0.15);
      billboards.paint(MUZZLES.harpoon.colour).square(other, 0.1);
    }
  }
}

function drawFire({ effects, billboards }: Painters, time: number): void {
  const { across } = hull;
  hull.pointAt(0, 0, 0, one);
  effects.ground
    .at(Shape.disc, one.x, 0.035, one.z)
    .size(0.5 * across + 0.5, undefined, 0.6)
    .paint(FLAME, 0.7);
  const tongues = Math.ceil(1.8 * across);
  for (let tongue = 0; tongue < tongues; tongue++) {
    const turns = 1.8 * time + tongue / tongues;
    const [age, seed] = [turns % 1, Math.floor(turns) + 17 * tongue];
    hull.pointAt(1.3 * scatter(seed) - 0.65, 0.8, 1.3 * scatter(-seed - 1) - 0.65, one);
    billboards.beside(one, 0, 0.55 * age, one);
    const half = (0.1 + 0.05 * Math.min(2, across)) * Math.sin(Math.PI * Math.sqrt(age));
    billboards.paint(TONGUE).rectangle(one, -half, -half, 2 * half, 2 * half);
    billboards.rectangle(one, -half / 2, half, half, 1.2 * half);
    billboards.paint(TONGUE_TIP).rectangle(one, -half / 2, -half, half, 1.6 * half);
  }
}

/** The four corners of a sight. */
function drawMark(billboards: Billboards, opacity: number): void {
  const half = 0.45 * hull.across + 0.12;
  const arm = 0.42 * half;
  hull.pointAt(0, 0.4, 0, one);
  for (const edge of [0.04, 0]) {
    billboards.paint(edge ? OUTLINE : TONGUE_TIP, opacity);
    const [thin, long] = [0.05 + edge, arm / 2 + 0.05 + edge];
    for (const right of SIDES) {
      for (const up of SIDES) {
        billboards.rectangle(one, right * (half - arm / 2) - long, up * half - thin, 2 * long, 2 * thin);
        billboards.rectangle(one, right * half - thin, up * (half - arm / 2) - long, 2 * thin, 2 * long);
      }
    }
  }
}
