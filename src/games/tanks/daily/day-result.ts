// How a day's match ended, as one number that a better result makes higher.
import { clockOf } from "../../../engine/replay/replay.ts";
import type { Records } from "../../../engine/saves/records.ts";
import { type Party, partyKey } from "../play/party.ts";
import type { TankState } from "../sim/state.ts";
import { t } from "../words/index.ts";

/** A win counts this less its ticks, so a quicker one is better. A loss counts the enemies destroyed. */
const WIN = 1e9;
const MOST_ENEMIES = 99;

export function resultOf({ outcome, tick, ending, rules, enemiesLeft }: TankState): number {
  // The time is that of the last kill.
  return outcome === "won" ? WIN - tick + (ending?.ticks ?? 0) : rules.enemies - enemiesLeft;
}

export function labelOfResult(result: number): string {
  return result > MOST_ENEMIES ? t.daily.clearedIn(clockOf(WIN - result)) : t.daily.destroyed(result);
}

export function bestOfDay(records: Records, day: string, party: Party): number | undefined {
  return records.best("days", `${day} ${partyKey(party)}`);
}

export function earnResult(records: Records, day: string, party: Party, state: TankState): void {
  records.earn({ days: { [`${day} ${partyKey(party)}`]: resultOf(state) } });
}
