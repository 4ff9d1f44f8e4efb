import type { EnemyKind } from "../rules.ts";
import { isSpecial, type Phase, SPECIAL_ENEMIES } from "./table.ts";

const NONE: readonly Phase[] = [];

/** Those after its first. */
export function laterPhasesOf(kind: EnemyKind): readonly Phase[] {
  return (isSpecial(kind) ? SPECIAL_ENEMIES[kind].phases : undefined) ?? NONE;
}

export function isBoss(kind: EnemyKind): boolean {
  return laterPhasesOf(kind).length > 0;
}

/** What the music, the cameras and the health bars put first. */
export function isBossOrColossus(kind: EnemyKind): boolean {
  return kind === "colossus" || isBoss(kind);
}
