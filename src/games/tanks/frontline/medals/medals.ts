import type { Records } from "../../../../engine/saves/records.ts";
import { isBot } from "../../sim/seats.ts";
import type { TankState } from "../../sim/state.ts";

export const MEDALS = ["cleared", "unharmed", "quick"] as const;
export type Medal = (typeof MEDALS)[number];

/** Until the last enemy fell: the ending does not count against the par time. */
export function fightTicksOf({ tick, ending }: TankState): number {
  return ending ? tick - (ending.ticks - ending.ticksLeft) : tick;
}

/** Whether one bot has destroyed more enemies than all the people together. That withholds the medals. */
export function isLedByBot(state: TankState): boolean {
  const kills = state.players.map((player) =>
    Object.values(player.kills).reduce((sum, each) => sum + each, 0),
  );
  const byPeople = kills.reduce((sum, each, seat) => (isBot(state, seat) ? sum : sum + each), 0);
  return kills.some((each) => each > byPeople);
}

export function medalsOf(state: TankState): Medal[] {
  const { outcome, plan, hasLostTank } = state;
  if (outcome !== "won" || !plan || isLedByBot(state)) return [];
  const earned = { cleared: true, unharmed: !hasLostTank, quick: fightTicksOf(state) < plan.parTicks };
  return MEDALS.filter((medal) => earned[medal]);
}

/** Each medal is a record of its own, so they can be won in different tries. */
export function keepMedals(records: Records, stageKey: string, medals: readonly Medal[]): void {
  records.earn({ medals: Object.fromEntries(medals.map((medal) => [`${stageKey} ${medal}`, 1])) });
}

export function keptMedals(records: Records, stageKey: string): Medal[] {
  return MEDALS.filter((medal) => records.best("medals", `${stageKey} ${medal}`));
}
