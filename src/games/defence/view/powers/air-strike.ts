import { MathUtils, Vector3 } from "three";
import { TICKS_PER_SECOND } from "../../../../engine/core/simulation.ts";
import { rgb } from "../../../../engine/render/colour.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import { placementAt } from "../../../../engine/render/models.ts";
import { POWERS } from "../../sim/powers/table.ts";
import type { DelayedEffects } from "../delayed-effects.ts";
import type { FieldParts } from "../field-parts.ts";
import { SCALE } from "../scale.ts";
import { OWN_YELLOW } from "./countdown.ts";

const REACH = POWERS.airstrike.reach / SCALE;
const ALARM = rgb("#ff4a38");
const BOMB = rgb("#1b1922");
/** The plane flies east. It is over its target this many ticks before the bombs land, and in sight for `ticks` either way. */
const FLIGHT = { lead: 14, ticks: 46, height: 3.8 };
/** Where the bombs land, as shares of the reach east and south, in the order in which they do. */
const CARPET = [
  [-0.72, 0],
  [-0.36, -0.6],
  [-0.36, 0.6],
  [0, 0],
  [0.36, -0.6],
  [0.36, 0.6],
  [0.72, 0],
] as const;
const BOMB_GAP_TICKS = 2;

const plane = { ...placementAt(), heading: Math.PI / 2 };
const [at, tail] = [new Vector3(), new Vector3()];

/** The marked circle and the plane. `ticks` are negative, and count up to the strike. */
export function drawComingStrike(parts: FieldParts, x: number, z: number, ticks: number): void {
  const { overLand } = parts;
  const left = MathUtils.clamp(-ticks / POWERS.airstrike.delayTicks, 0, 1);
  const ring = (radius: number, width: number): typeof overLand =>
    overLand.at(Shape.ring, x, 0.05, z).size(radius, undefined, Math.min(1, width / radius));
  overLand
    .at(Shape.disc, x, 0.04, z)
    .size(REACH, undefined, 0.02)
    .paint(ALARM, 0.38 - 0.2 * left);
  // The dark line keeps it visible on snow.
  ring(REACH + 0.1, 0.45).darken(0.6);
  ring(REACH, 0.25).paint(OWN_YELLOW);
  ring(0.3 + (REACH - 0.3) * left, 0.2).paint(OWN_YELLOW);
  overLand.at(Shape.bar, x, 0.05, z).size(REACH, 0.04).paint(OWN_YELLOW);
  overLand.at(Shape.bar, x, 0.05, z).size(0.04, REACH).paint(OWN_YELLOW);
  drawFlight(parts, x, z, ticks);
}

/** The carpet of blasts, and the plane as it leaves. */
export function showStrike(parts: FieldParts, delayed: DelayedEffects, x: number, z: number): void {
  const { effects } = parts;
  const ticks = FLIGHT.ticks - FLIGHT.lead;
  effects.during(ticks / TICKS_PER_SECOND, (share) => drawFlight(parts, x, z, share * ticks - 1));
  effects.ripple(x, z, REACH * 1.5, OWN_YELLOW, 0.5);
  CARPET.forEach(([east, south], index) =>
    delayed.after(index * BOMB_GAP_TICKS, () => {
      effects.explode(x + east * REACH, z + south * REACH, 0.8);
      effects.shake(0.2);
    }),
  );
}

function drawFlight({ effects, models, billboards }: FieldParts, x: number, z: number, ticks: number): void {
  const since = ticks + FLIGHT.lead;
  // It dives, and is slowest at the bottom, so that it can be seen.
  plane.x = x + since * (0.2 + 0.007 * Math.abs(since));
  plane.y = FLIGHT.height + 0.001 * since * since;
  plane.z = z;
  plane.scale = 1.25 * MathUtils.clamp((FLIGHT.ticks - Math.abs(since)) / 6, 0, 1);
  if (plane.scale === 0) return;
  models.airstrike.draw(plane);
  const { ground } = effects;
  const shadow = (east: number, halfWidth: number, halfDepth: number): void =>
    ground
      .at(Shape.disc, plane.x + 1.2 + east, 0.06, z + 1.1)
      .size(halfWidth * plane.scale, halfDepth * plane.scale, 0.3)
      .darken(0.22);
  shadow(0, 1.3, 0.3);
  shadow(0.1, 0.4, 1.5);

  CARPET.forEach(([east, south], index) => {
    const fallen = 1 + (ticks - index * BOMB_GAP_TICKS) / (FLIGHT.lead + 6);
    if (fallen < 0 || fallen >= 1) return;
    at.set(
      x + east * REACH - 0.8 * (1 - fallen),
      FLIGHT.height * (1 - fallen * fallen),
      z + south * REACH * fallen,
    );
    billboards.paint(BOMB).line(tail.set(at.x - 0.3, at.y + 0.4 * fallen, at.z), at, 0.2);
  });
}
