import { MathUtils } from "three";
import { SPARKS } from "../../../../engine/render/effects/bursts.ts";
import { Shape } from "../../../../engine/render/effects/sprites.ts";
import { placementAt } from "../../../../engine/render/models.ts";
import { POWERS } from "../../sim/powers/table.ts";
import { BARRICADE_GAP } from "../../sim/powers/use-power.ts";
import { isHeavy } from "../../sim/special-enemies/table.ts";
import type { ActivePower, DefenceState } from "../../sim/state.ts";
import type { FieldParts } from "../field-parts.ts";
import { SCALE, SIM_SCALE } from "../scale.ts";
import { DUST } from "../tower-meshes.ts";
import { drawCountdown } from "./countdown.ts";
import { WHOLE_LEVEL } from "./power-models.ts";

const DROP_HEIGHT = 4;
/** From its middle to its face, in world units. */
const HALF_DEPTH = 0.3;

const placement = placementAt();

/** It loses a level for each third of the time for which it can hold. */
function wearLevelOf(ticksLeft: number): number {
  const whole = WHOLE_LEVEL.barricade;
  return MathUtils.clamp(Math.ceil((whole * ticksLeft) / POWERS.barricade.holdTicks), 1, whole);
}

/** `now` is in ticks. */
export function drawBarricade(
  parts: FieldParts,
  state: DefenceState,
  power: ActivePower,
  heading: number,
  now: number,
): void {
  const { effects, models } = parts;
  const { delayTicks, lifeTicks } = POWERS.barricade;
  const fallen = MathUtils.clamp(1 + (now - power.fromTick) / delayTicks, 0, 1);
  const isHolding = power.until < power.fromTick + lifeTicks && state.outcome === "playing";
  const pushed = pushOf(parts, state, power) + (isHolding && !effects.calm ? 0.03 * Math.sin(now * 1.3) : 0);
  const x = (placement.x = power.x / SIM_SCALE + pushed * Math.sin(heading));
  const z = (placement.z = power.y / SIM_SCALE - pushed * Math.cos(heading));
  placement.y = DROP_HEIGHT * (1 - fallen * fallen);
  // From straight above height does not show, so it shrinks as it falls.
  placement.scale = 1 + 0.1 * placement.y;
  placement.heading = heading;
  placement.level = wearLevelOf(power.until - state.tick);
  models.barricade.draw(placement);
  for (const aside of [-0.8, 0, 0.8])
    effects.ground
      .at(Shape.disc, x + 0.1 + aside * Math.cos(heading), 0.025, z + 0.1 + aside * Math.sin(heading))
      .size(0.7, undefined, 0.6)
      .darken(0.35);
  if (state.tick >= power.fromTick && state.outcome === "playing")
    drawCountdown(effects, x, z, 1.75, power.until - state.tick);
}

/** The rules break it when a heavy enemy's middle is near. A long one shoves it along the road until then. */
function pushOf({ enemies }: FieldParts, state: DefenceState, { stops }: ActivePower): number {
  let pushed = 0;
  for (const enemy of state.enemies) {
    if (enemy.flies || !isHeavy(state.setup.rules, enemy.kind)) continue;
    for (const { route, distance } of stops ?? []) {
      if (route !== enemy.route || enemy.distance > distance) continue;
      const gap = (distance - enemy.distance) / SIM_SCALE + BARRICADE_GAP / SCALE;
      pushed = Math.max(pushed, enemies.modelOf(enemy).across / 2 + HALF_DEPTH - gap);
    }
  }
  return pushed;
}

export function showDust({ effects }: FieldParts, x: number, z: number, heading: number): void {
  for (const aside of [-0.9, 0, 0.9])
    effects.burst(
      { ...DUST, count: 4, spread: 0.4 },
      x + aside * Math.cos(heading),
      0.2,
      z + aside * Math.sin(heading),
    );
}

/** It crumbles when its time is up, and bursts when it is crushed. */
export function showBreak(parts: FieldParts, x: number, z: number, heading: number, crushed: boolean): void {
  const { effects, models } = parts;
  const ahead = crushed ? 0.9 : 0;
  const [east, south] = [x + ahead * Math.sin(heading), z - ahead * Math.cos(heading)];
  effects.shatter([...models.barricade.voxels.values()], crushed ? 50 : 18, east, south, heading);
  showDust(parts, east, south, heading);
  if (!crushed) return;
  effects.burst({ ...SPARKS, count: 14 }, east, 0.6, south);
  effects.twinkle(east, 0.8, south, 2, 0.15);
  effects.shake(0.2);
}
