// The shots that hit neither one enemy nor a circle.
import { isExposed } from "../damage.ts";
import { type DefenceEvent, inMapUnits, located } from "../events.ts";
import { UNIT } from "../map.ts";
import { canAimAt, canReach } from "../reach.ts";
import { integerSqrt } from "../route.ts";
import { squaredDistance } from "../spot.ts";
import { type DefenceState, type Enemy, enemyById, type Shot } from "../state.ts";
import { JOBS, type SpecialistName, SPECIALISTS } from "./table.ts";

type Victims = (state: DefenceState, shot: Shot, events: DefenceEvent[]) => Enemy[];

export const VICTIMS: Partial<Record<SpecialistName, Victims>> = { lance: onLine, arc: inChain };

/** The line goes through the target, and on to the end of the Lance's range. */
function onLine({ enemies }: DefenceState, shot: Shot): Enemy[] {
  const from = { x: shot.fromX, y: shot.fromY };
  const [east, south] = [shot.x - from.x, shot.y - from.y];
  const length = integerSqrt(east * east + south * south);
  const reach = Math.max(length, SPECIALISTS.lance.range * UNIT) + JOBS.lance.halfWidth * UNIT;
  return enemies.filter((enemy) => {
    const x = enemy.x - from.x;
    const y = enemy.y - from.y;
    const isOnLine = Math.abs(x * south - y * east) <= JOBS.lance.halfWidth * UNIT * length;
    return (
      isOnLine && x * east + y * south >= 0 && canReach("ground", from, reach, enemy) && isExposed(enemy)
    );
  });
}

/** Each jump is to the nearest enemy that can be seen and has not been hit. */
function inChain(state: DefenceState, shot: Shot, events: DefenceEvent[]): Enemy[] {
  const first = enemyById(state, shot.target);
  if (!first || !isExposed(first)) return [];
  const { jumps, reach } = JOBS.arc;
  const near = state.enemies.filter((enemy) => canReach("both", first, jumps * reach * UNIT, enemy));
  const chain = [first];
  for (let last = first; chain.length <= jumps;) {
    let next: Enemy | undefined;
    for (const enemy of near) {
      if (!canAimAt("both", last, reach * UNIT, enemy) || !isExposed(enemy) || chain.includes(enemy))
        continue;
      if (!next || squaredDistance(last, enemy) < squaredDistance(last, next)) next = enemy;
    }
    if (!next) break;
    const { id, kind } = next;
    events.push({ type: "arced", enemy: id, kind, from: inMapUnits(last), ...located(state.tick, next) });
    chain.push((last = next));
  }
  return chain;
}
