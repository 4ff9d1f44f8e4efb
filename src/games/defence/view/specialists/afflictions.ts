// What the specialists leave on enemies. All of it is thin or clear, so the enemy still shows.
import { Box3, MathUtils, Vector3 } from "three";
import { rgb } from "../../../../engine/render/colour.ts";
import { FLAME } from "../../../../engine/render/effects.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import type { Placement } from "../../../../engine/render/models.ts";
import { VOXELS } from "../../../../engine/render/voxels.ts";
import { JOBS } from "../../sim/specialists/table.ts";
import { type DefenceState, traitsNow } from "../../sim/state.ts";
import type { Billboards } from "../billboards.ts";
import { thinningOf } from "../crowding.ts";
import type { SizedModel } from "../defence-models.ts";
import type { EnemyMeshes } from "../enemy-meshes.ts";
import { MUZZLES, OUTLINE } from "../shots.ts";
import { drawIceBlock } from "./ice-block.ts";
import { ROPE, STEEL } from "./shot-looks.ts";
import { edgedLine, type Painters, scatter } from "./strokes.ts";

const [TONGUE, TONGUE_TIP] = [rgb("#ff6a1f"), rgb("#ffe27a")];
const SIDES = [-1, 1];
/** The ticks in which a mark fades, or ice grows or melts. */
const CHANGE_TICKS = 8;
const [size, one, other] = [new Vector3(), new Vector3(), new Vector3()];
const sizes = new WeakMap<SizedModel, Vector3>();

export function drawAfflictions(
  painters: Painters,
  meshes: EnemyMeshes,
  state: DefenceState,
  blend: number,
  time: number,
): void {
  const { billboards } = painters;
  const inFull = thinningOf(state) === 1;
  const { tick } = state;
  for (const enemy of state.enemies) {
    const { status } = enemy;
    if (!status || status.inTunnel) continue;
    const { burn, armourLost, markedUntil, frozenUntil, groundedUntil } = status;
    if (!burn && armourLost === 0 && Math.max(markedUntil, frozenUntil, groundedUntil) <= tick) continue;
    const placement = meshes.placementOf(enemy, blend, time);
    if (placement.scale === 0) continue;
    size.copy(sizeOf(meshes.modelOf(enemy))).multiplyScalar(placement.scale);
    if (armourLost > 0)
      drawGashes(billboards, placement, armourLost / Math.max(1, traitsNow(state, enemy).armour));
    if (groundedUntil > tick) drawNet(billboards, placement);
    if (burn) drawFire(painters, placement, time + scatter(enemy.id), inFull);
    if (markedUntil > tick)
      drawMark(billboards, placement, Math.min(1, (markedUntil - tick) / CHANGE_TICKS), inFull);
    if (frozenUntil <= tick) continue;
    const left = frozenUntil - tick - blend;
    size.addScalar(0.25).y *= MathUtils.clamp(
      Math.min(left, JOBS.glacier.frozenTicks - left) / CHANGE_TICKS,
      0.1,
      1,
    );
    drawIceBlock(billboards, placement, size, inFull);
  }
}

function sizeOf(model: SizedModel): Vector3 {
  let known = sizes.get(model);
  if (!known) {
    const box = new Box3();
    for (const voxel of model.voxels.values()) box.expandByPoint(one.copy(voxel));
    sizes.set(model, (known = box.getSize(new Vector3()).addScalar(1).divideScalar(VOXELS)));
  }
  return known;
}

/** A point of the enemy being drawn: `right` and `back` are from -1 to 1, and `up` from 0 to 1. */
function onHull(
  { x, y, z, heading }: Placement,
  right: number,
  up: number,
  back: number,
  point: Vector3,
): Vector3 {
  const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
  const [east, south] = [(right * size.x) / 2, (back * size.z) / 2];
  return point.set(x + cosine * east - sine * south, y + up * size.y, z + sine * east + cosine * south);
}

/** Bare metal: one gash for the first hit, and three when all the armour is gone. */
function drawGashes(billboards: Billboards, placement: Placement, share: number): void {
  for (let gash = 0; gash <= Math.min(2, Math.floor(2 * share)); gash++) {
    const back = 0.36 * gash - 0.3;
    onHull(placement, -0.55, 0.8, back - 0.2, one);
    edgedLine(billboards, one, onHull(placement, 0.55, 0.8, back + 0.2, other), 0.08, STEEL);
  }
}

/** Two ropes cross over it, with a weight at each end. */
function drawNet(billboards: Billboards, placement: Placement): void {
  onHull(placement, 0, 1, 0, one);
  for (const right of SIDES) {
    for (const back of SIDES) {
      onHull(placement, 0.85 * right, 0, 0.85 * back, other).y = 0;
      edgedLine(billboards, one, other, 0.06, ROPE);
      billboards.paint(OUTLINE).square(other, 0.15);
      billboards.paint(MUZZLES.harpoon.colour).square(other, 0.1);
    }
  }
}

function drawFire(
  { effects, billboards }: Painters,
  placement: Placement,
  time: number,
  inFull: boolean,
): void {
  const across = Math.max(size.x, size.z);
  if (inFull)
    effects.ground
      .at(Shape.disc, placement.x, 0.035, placement.z)
      .size(0.5 * across + 0.5, undefined, 0.6)
      .paint(FLAME, 0.7);
  const tongues = inFull ? Math.ceil(3 * across) : 1;
  for (let tongue = 0; tongue < tongues; tongue++) {
    const turns = 1.8 * time + tongue / tongues;
    const [age, seed] = [turns % 1, Math.floor(turns) + 17 * tongue];
    onHull(placement, 1.3 * scatter(seed) - 0.65, 0.8, 1.3 * scatter(-seed - 1) - 0.65, one);
    billboards.beside(one, 0, 0.55 * age, one);
    const half = (0.1 + 0.05 * Math.min(2, across)) * Math.sin(Math.PI * Math.sqrt(age));
    billboards.paint(TONGUE).rectangle(one, -half, -half, 2 * half, 2 * half);
    billboards.rectangle(one, -half / 2, half, half, 1.2 * half);
    billboards.paint(TONGUE_TIP).rectangle(one, -half / 2, -half, half, 1.6 * half);
  }
}

/** The four corners of a sight. */
function drawMark(billboards: Billboards, placement: Placement, opacity: number, inFull: boolean): void {
  const half = 0.45 * Math.max(size.x, size.z) + 0.12;
  const arm = 0.42 * half;
  onHull(placement, 0, 0.4, 0, one);
  for (const edge of inFull ? [0.04, 0] : [0]) {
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
