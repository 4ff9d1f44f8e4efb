import type { TakePortraits } from "../../../../engine/ui/portrait.tsx";
import { createBoss } from "../../sim/bosses/arrival.ts";
import { BOSS_KINDS, type BossKind } from "../../sim/bosses/table.ts";
import { CELL } from "../../sim/field.ts";
import { emptyField, takePortraitsOf } from "../../view/portraits.ts";

const PLACE = { column: 11, row: 11 };
const ANGLE = { x: 2.25, z: 1.45, span: 6, turn: -0.5 };

/** Takes a small picture of each of these. The Frontline parts of the picture must have loaded. */
function takerOf(kinds: readonly BossKind[]): TakePortraits {
  return (renderer) => {
    const field = emptyField("frontline");
    const subjects = kinds.map((kind) => {
      const boss = createBoss(field, kind, { x: PLACE.column * CELL, y: PLACE.row * CELL });
      boss.doing = "rest";
      return { name: kind, state: { ...field, boss }, place: PLACE, angle: ANGLE };
    });
    return takePortraitsOf(renderer, field, subjects);
  };
}

export const takeBossPortraits = takerOf(BOSS_KINDS);

/** A curtain shows one boss, and should not wait for the other six to be meshed. */
export const PORTRAIT_TAKERS = new Map(BOSS_KINDS.map((kind) => [kind, takerOf([kind])]));
