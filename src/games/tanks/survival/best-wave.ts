import { hashOf } from "../../../engine/core/hash.ts";
import type { Records } from "../../../engine/saves/records.ts";
import { type Party, partyKey } from "../play/party.ts";
import type { Cell } from "../sim/field.ts";
import type { Difficulty } from "../sim/rules.ts";

/** What a best wave is kept for. A stage goes by its terrain, so an own one may be renamed or moved. */
export interface Contest {
  readonly cells: readonly Cell[];
  readonly difficulty: Difficulty;
  readonly party: Party;
}

/** 0 before the first run. */
export function bestWaveOf(records: Records, contest: Contest): number {
  return records.best("waves", keyOf(contest)) ?? 0;
}

export function earnWave(records: Records, contest: Contest, wave: number): void {
  records.earn({ waves: { [keyOf(contest)]: wave } });
}

function keyOf({ cells, difficulty, party }: Contest): string {
  return `${hashOf(cells)} ${difficulty} ${partyKey(party)}`;
}
