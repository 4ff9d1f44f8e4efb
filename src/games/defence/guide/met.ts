// Which enemies the player has met.
import type { Records } from "../../../engine/saves/records.ts";
import { MAPS } from "../maps/campaign.ts";
import { ENEMY_KINDS, type EnemyKind } from "../sim/rules.ts";

const TABLE = "enemiesMet";

/** Whoever has won a map has met its enemies, also if that was before the game kept count. */
export function enemiesMet(records: Records): Set<EnemyKind> {
  const ofMapsWon = MAPS.filter((_, index) => records.best("stars", index + 1)).flatMap(({ waves }) =>
    waves.flat().map(({ kind }) => kind),
  );
  return new Set([...ofMapsWon, ...ENEMY_KINDS.filter((kind) => records.best(TABLE, kind))]);
}

export function noteMet(records: Records, kind: EnemyKind): void {
  records.earn({ [TABLE]: { [kind]: 1 } });
}
