import { Vector3 } from "three";
import { rgb } from "../../../../engine/render/colour.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import { ABILITIES } from "../../sim/special-enemies/table.ts";
import { type DefenceState, type Enemy, traitsNow } from "../../sim/state.ts";
import { thinningOf } from "../crowding.ts";
import type { FieldParts } from "../field-parts.ts";
import { SCALE } from "../scale.ts";
import { isHidden } from "./hiding.ts";

export const SHIELD = rgb("#2df5e0");
const BUBBLE = rgb("#b8fff6");
/** A shield covers whole stretches of road, and so reaches this far on average, in world units. */
const REACH = (1.5 * ABILITIES.shield.stretch) / SCALE;
/** More would cover the field, and be slow to draw without a GPU. */
const MOST = { fields: 6, bubbles: 60 };

const [from, to] = [new Vector3(), new Vector3()];

/** A field round each enemy that shields, and a bubble round each one under it, with a line between the two. */
export function drawShields(parts: FieldParts, state: DefenceState, blend: number, time: number): void {
  const { effects, billboards, enemies } = parts;
  const wardens = state.enemies.filter((enemy) => isShielding(state, enemy));
  if (wardens.length === 0) return;
  for (const warden of wardens.filter(({ status }) => !status?.inTunnel).slice(0, MOST.fields))
    drawField(parts, enemies.placementOf(warden, blend, time), time);

  const inCrowd = thinningOf(state) > 1;
  let bubbles = 0;
  for (const enemy of state.enemies) {
    if (!enemy.status?.shielded || enemy.status.inTunnel || isHidden(state, enemy)) continue;
    if (bubbles++ === MOST.bubbles) return;
    const { across, height } = enemies.modelOf(enemy);
    const { x, y, z } = enemies.placementOf(enemy, blend, time);
    const radius = 0.5 * across + 0.28;
    to.set(x, y + 0.5 * height, z);
    effects.air
      .at(Shape.ring, x, to.y, z)
      .size(radius, undefined, 0.24 / radius)
      .paint(BUBBLE, 0.9);
    if (inCrowd) continue;
    // The dark line keeps it visible on a pale road.
    effects.air
      .at(Shape.ring, x, to.y, z)
      .size(radius + 0.05, undefined, 0.1 / radius)
      .darken(0.6);
    const warden = nearestOnRoute(wardens, enemy);
    if (!warden || warden.status?.inTunnel) continue;
    const source = enemies.placementOf(warden, blend, time);
    from.set(source.x, 0.85 * enemies.modelOf(warden).height, source.z);
    const length = from.distanceTo(to);
    if (length > radius) billboards.paint(SHIELD, 0.7).line(from, to.lerp(from, radius / length), 0.06);
  }
}

function isShielding(state: DefenceState, enemy: Enemy): boolean {
  const { status } = enemy;
  return status !== undefined && status.frozenUntil <= state.tick && traitsNow(state, enemy).shields === true;
}

function nearestOnRoute(wardens: readonly Enemy[], { route, distance }: Enemy): Enemy | undefined {
  let nearest: Enemy | undefined;
  for (const warden of wardens) {
    const isNearer = !nearest || Math.abs(warden.distance - distance) < Math.abs(nearest.distance - distance);
    if (warden.route === route && isNearer) nearest = warden;
  }
  return nearest;
}

function drawField({ effects }: FieldParts, { x, z }: { x: number; z: number }, time: number): void {
  const { ground, calm } = effects;
  const pulse = calm ? 0.6 : (0.7 * time + 1) % 1;
  ground.at(Shape.ring, x, 0.035, z).size(REACH, undefined, 0.22).paint(SHIELD, 0.3);
  ground
    .at(Shape.ring, x, 0.04, z)
    .size(1 + (REACH - 1) * pulse, undefined, 0.1)
    .paint(BUBBLE, 0.6 * Math.sin(Math.PI * pulse));
}
