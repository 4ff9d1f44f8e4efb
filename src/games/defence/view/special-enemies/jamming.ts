import { MathUtils, Vector3 } from "three";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import { ABILITIES } from "../../sim/special-enemies/table.ts";
import { squaredDistance } from "../../sim/spot.ts";
import { type DefenceState, type Enemy, type Tower, traitsNow } from "../../sim/state.ts";
import type { FieldParts } from "../field-parts.ts";
import { towerHeight } from "../land/height.ts";
import { SIM_SCALE } from "../scale.ts";
import { STATIC } from "../specialists/jamming.ts";
import { drawLightning } from "../specialists/lightning.ts";

const PULSE_TICKS = 54;
const RINGS = 3;
const TURRET_HEIGHT = 1;

const [from, to, ring] = [new Vector3(), new Vector3(), new Vector3()];

/** The pulse that a Jammer has just sent: its tower, and how far it has got from 0 to 1. */
export function pulseOf(state: DefenceState, enemy: Enemy): { tower: Tower; share: number } | undefined {
  if (!enemy.status || !traitsNow(state, enemy).jams) return undefined;
  const sent = enemy.status.nextAbility - ABILITIES.jam.everyTicks;
  if (state.tick - sent >= PULSE_TICKS) return undefined;
  const [tower] = state.towers
    .filter(({ jammedUntil }) => jammedUntil === sent + ABILITIES.jam.ticks)
    .sort((one, other) => squaredDistance(enemy, one) - squaredDistance(enemy, other));
  return tower && { tower, share: (state.tick - sent) / PULSE_TICKS };
}

/** A jagged line from each Jammer to the tower that it has just stopped, with rings that run along it. */
export function drawPulses(parts: FieldParts, state: DefenceState, blend: number, time: number): void {
  const { effects, billboards, enemies } = parts;
  if (state.outcome !== "playing") return;
  for (const enemy of state.enemies) {
    const pulse = pulseOf(state, enemy);
    if (!pulse) continue;
    const { x, z } = enemies.placementOf(enemy, blend, time);
    from.set(x, 0.75 * enemies.modelOf(enemy).height, z);
    const { tower } = pulse;
    const height = TURRET_HEIGHT + towerHeight(state.setup.map, tower.x, tower.y);
    to.set(tower.x / SIM_SCALE, height, tower.y / SIM_SCALE);
    const opacity = 1 - MathUtils.smoothstep(pulse.share, 0.6, 1);
    drawLightning(billboards, from, to, STATIC, opacity, enemy.id + (effects.calm ? 0 : state.tick >> 2));
    for (let index = 0; index < RINGS; index++) {
      const along = ((effects.calm ? 0.2 : 2.5 * pulse.share) + index / RINGS) % 1;
      ring.lerpVectors(from, to, along);
      effects.air
        .at(Shape.ring, ring.x, ring.y, ring.z)
        .size(0.25 + 0.65 * along, undefined, 0.25)
        .paint(STATIC, 0.9 * opacity);
    }
  }
}
