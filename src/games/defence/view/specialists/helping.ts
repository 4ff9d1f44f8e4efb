// What the Spotter and the Cooler do for other towers.
import { Vector3 } from "three";
import { rgb } from "../../../../engine/render/colour.ts";
import { Shape, type Sprites } from "../../../../engine/render/effects/sprites.ts";
import { rangeOf } from "../../sim/guns.ts";
import { squaredDistance } from "../../sim/spot.ts";
import type { DefenceState, Tower } from "../../sim/state.ts";
import type { Billboards } from "../billboards.ts";
import { towerHeight } from "../land/height.ts";
import { DEPTH, PAD, SCALE, SIM_SCALE, WIDTH } from "../scale.ts";
import { CORE } from "../shots.ts";

/** In radians a second. A specialist's rotor keeps step with it. */
export const SWEEP_SPEED = 2.4;
const SWEEP = rgb("#fff0a0");
const COOLANT = rgb("#19a8e6");
/** The glow behind the hand is made of slices, each fainter than the last, and each of pieces that widen outwards. */
const [SLICES, SLICE_ANGLE, SWEEP_START, SWEEP_PIECE] = [8, 0.06, 1.1, 0.5];
/** The ground has room for only so many dots. */
const [MOST_LINKS, LINK_GAP] = [30, 0.2];
const [inner, outer, along, across] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

/** A hand that turns with the dish and reaches as far as the Spotter reveals. A jam stops neither. */
export function drawSweeps(billboards: Billboards, { towers, setup }: DefenceState, time: number): void {
  for (const tower of towers) {
    if (tower.specialist !== "spotter") continue;
    const range = rangeOf(setup.rules, tower) / SCALE;
    const isOnField = (radius: number, lag: number, point: Vector3): boolean => {
      const angle = SWEEP_SPEED * time - lag;
      const { x, z } = point.set(
        tower.x / SIM_SCALE + radius * Math.sin(angle),
        0,
        tower.y / SIM_SCALE - radius * Math.cos(angle),
      );
      return x >= 0 && x <= WIDTH && z >= 0 && z <= DEPTH;
    };
    for (let radius = range; radius > SWEEP_START + SWEEP_PIECE; radius -= SWEEP_PIECE) {
      for (let slice = 0; slice < SLICES; slice++) {
        const lag = slice * SLICE_ANGLE;
        if (!isOnField(radius, lag, outer) || !isOnField(radius - SWEEP_PIECE, lag, inner)) continue;
        along.subVectors(outer, inner);
        across.set(along.z, 0, -along.x).setLength((radius - SWEEP_PIECE / 2) * SLICE_ANGLE);
        billboards.paint(SWEEP, 0.3 * (1 - slice / SLICES)).face(inner, along, across);
        if (slice === 0) billboards.paint(SWEEP, 0.75).line(inner, outer, 0.07);
      }
    }
  }
}

/** Frost round each cooled tower, and a pipe to it from the nearest Cooler, along which light runs. */
export function drawCooling(ground: Sprites, { towers, setup }: DefenceState, time: number): void {
  const coolers = towers.filter(({ specialist }) => specialist === "cooler");
  let links = 0;
  for (const tower of towers) {
    if (!tower.cooled) continue;
    const height = 0.03 + towerHeight(setup.map, tower.x, tower.y);
    const frost = (radius: number): Sprites =>
      ground.at(Shape.disc, tower.x / SIM_SCALE, height, tower.y / SIM_SCALE).size(radius, undefined, 0.04);
    frost(1.52).paint(COOLANT, 0.7);
    frost(1.42).paint(CORE, 0.45);
    const [nearest] = coolers.sort(
      (one, other) => squaredDistance(tower, one) - squaredDistance(tower, other) || one.slot - other.slot,
    );
    if (nearest && nearest !== tower && links++ < MOST_LINKS) drawPipe(ground, nearest, tower, time);
  }
}

function drawPipe(ground: Sprites, from: Tower, to: Tower, time: number): void {
  const [east, south] = [(to.x - from.x) / SIM_SCALE, (to.y - from.y) / SIM_SCALE];
  const length = Math.hypot(east, south);
  const dot = (along: number, half: number): Sprites =>
    ground
      .at(
        Shape.bar,
        from.x / SIM_SCALE + (east * along) / length,
        0.04,
        from.y / SIM_SCALE + (south * along) / length,
      )
      .size(half);
  const end = length - PAD.halfWidth;
  for (let along = PAD.halfWidth; along < end; along += LINK_GAP) dot(along, 0.12).paint(COOLANT);
  for (let along = PAD.halfWidth + ((1.2 * time) % 0.6); along < end; along += 0.6)
    dot(along, 0.075).paint(CORE);
}
