import type { Direction } from "../direction.ts";
import { CELL } from "../field.ts";
import { type Area, centreOf } from "./area.ts";
import { bodyOf, type Boss, type BossHazardKind } from "./boss.ts";
import type { AttackName, BossKind } from "./table.ts";

/** `x` and `y` are a centre, in cells: the boss's own, or that of the ground which it struck. */
export type BossEvent = { readonly boss: BossKind; readonly x: number; readonly y: number } & (
  | { readonly type: "bossArriving" | "bossLanded" | "bossResting" | "bossStunned" | "bossExploding" }
  | { readonly type: "bossWarned"; readonly attack: AttackName }
  | { readonly type: "bossStruck"; readonly with: BossHazardKind; readonly dir: Direction }
  | { readonly type: "bossDamaged"; readonly hp: number; readonly seat: number }
  | { readonly type: "bossPhase"; readonly phase: number }
  | { readonly type: "bossDestroyed" }
);

/** The fields that every event about a boss shares. */
export function aboutBoss(
  tick: number,
  boss: Boss,
  area: Area = bodyOf(boss),
): { tick: number; boss: BossKind; x: number; y: number } {
  const { x, y } = centreOf(area);
  return { tick, boss: boss.kind, x: x / CELL, y: y / CELL };
}
