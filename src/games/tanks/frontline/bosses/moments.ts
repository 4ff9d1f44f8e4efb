import type { Moment, Spot } from "../../../../engine/display/direction.ts";
import type { BossEvent } from "../../sim/bosses/boss-events.ts";
import { CELL } from "../../sim/field.ts";
import type { TankState } from "../../sim/state.ts";

/** A boss's end outweighs everything but the fall of the base. */
const MOMENTS: Partial<Record<BossEvent["type"], Pick<Moment, "kind" | "weight" | "isKill">>> = {
  bossLanded: { kind: "boss", weight: 4 },
  bossStruck: { kind: "hit", weight: 0.15 },
  bossDamaged: { kind: "hit", weight: 0.3 },
  bossPhase: { kind: "boss", weight: 4 },
  bossExploding: { kind: "boss", weight: 5 },
  bossDestroyed: { kind: "boss", weight: 10, isKill: true },
};

export function bossMomentOf({ type, x, y }: BossEvent, player: Spot | undefined): Moment | [] {
  const moment = MOMENTS[type];
  return moment ? { ...moment, x, z: y, other: player } : [];
}

/** Its middle, if there is one to be seen. */
export function bossSpotsOf({ boss }: TankState): Spot[] {
  return boss && !boss.hidden ? [{ x: boss.x / CELL + 2, z: boss.y / CELL + 2 }] : [];
}
