import { UNIT } from "./map.ts";
import type { PowerName } from "./powers/table.ts";
import type { DamageKind, EnemyKind, TowerKind } from "./rules.ts";
import type { SpecialistName } from "./specialists/table.ts";
import type { Enemy } from "./state.ts";

/** Why a command did nothing. */
export type Refusal =
  | "unknown"
  | "noSlot"
  | "occupied"
  | "empty"
  | "money"
  | "topLevel"
  | "lastWave"
  | "crowded"
  | "barred"
  | "cooldown"
  | "offField"
  | "offRoad";

/** Only in a room: since the player looked, the slot has changed, the wave has begun, the money has been spent or the power used. */
export type LostRace = "changed" | "begun" | "spent" | "used";

/** In map units. */
interface Located {
  readonly x: number;
  readonly y: number;
}

interface AboutEnemy extends Located {
  readonly enemy: number;
  readonly kind: EnemyKind;
}

interface AboutTower extends Located {
  readonly slot: number;
  readonly kind: TowerKind;
  readonly specialist?: SpecialistName;
}

export type DefenceEvent = { readonly tick: number } & (
  | ({ readonly type: "built" | "upgraded"; readonly price: number } & AboutTower)
  | ({ readonly type: "sold"; readonly refund: number } & AboutTower)
  | ({ readonly type: "fired" | "aimed" } & AboutTower)
  | ({
      readonly type: "landed";
      readonly kind: TowerKind;
      readonly specialist?: SpecialistName;
      readonly splash: number;
      readonly atFlier: boolean;
      readonly from: Located;
    } & Located)
  | ({ readonly type: "entered" | "leaked" | "mending" } & AboutEnemy)
  | ({ readonly type: "frozen" | "shattered" | "thrown" | "grounded" | "finished" } & AboutEnemy)
  | ({ readonly type: "split" | "launched" | "revealed" } & AboutEnemy)
  | ({ readonly type: "adapted"; readonly to: DamageKind } & AboutEnemy)
  | ({ readonly type: "phaseBegan"; readonly phase: number } & AboutEnemy)
  | ({ readonly type: "arced"; readonly from: Located } & AboutEnemy)
  | ({ readonly type: "jammed"; readonly from: Located } & AboutTower)
  | ({ readonly type: "mineLaid" | "mineBlew" } & Located)
  | ({ readonly type: "powerUsed" | "powerArrived" | "powerEnded"; readonly power: PowerName } & Located)
  | ({ readonly type: "tankFired"; readonly from: Located; readonly atFlier: boolean } & Located)
  | ({ readonly type: "killed"; readonly reward: number } & AboutEnemy)
  | { readonly type: "waveBegan"; readonly wave: number; readonly bonus: number }
  | { readonly type: "refused"; readonly reason: Refusal | LostRace }
  | { readonly type: "ended"; readonly outcome: "won" | "lost" }
);

export type EnemyEvent = Extract<DefenceEvent, AboutEnemy>;

/** Two events of one cause are the same one, though a rollback has moved it a little. */
export function causeOf(event: DefenceEvent): string {
  switch (event.type) {
    case "landed":
      return `landed ${event.kind} ${event.from.x} ${event.from.y}`;
    case "upgraded":
      return `upgraded ${event.slot} ${event.kind} ${event.price}`;
    case "waveBegan":
      return `waveBegan ${event.wave}`;
    case "mineLaid":
    case "mineBlew":
      return `${event.type} ${event.x} ${event.y}`;
    case "powerUsed":
    case "powerArrived":
    case "powerEnded":
      return `${event.type} ${event.power}`;
    case "tankFired":
    case "refused":
    case "ended":
      return event.type;
    default:
      return `${event.type} ${"enemy" in event ? event.enemy : event.slot} ${event.kind}`;
  }
}

export function inMapUnits({ x, y }: Located): Located {
  return { x: x / UNIT, y: y / UNIT };
}

export function located(tick: number, { x, y }: Located): Located & { readonly tick: number } {
  return { tick, x: x / UNIT, y: y / UNIT };
}

export function aboutEnemy(tick: number, enemy: Enemy): AboutEnemy & { readonly tick: number } {
  return { tick, x: enemy.x / UNIT, y: enemy.y / UNIT, enemy: enemy.id, kind: enemy.kind };
}
