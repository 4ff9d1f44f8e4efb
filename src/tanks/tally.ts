import type { TankEvent } from "./sim/events.ts";
import { ENEMY_KINDS, type EnemyKind } from "./sim/state.ts";

/** What each kind of enemy has brought in during one stage. */
export type Tally = Record<EnemyKind, { kills: number; points: number }>;

export function emptyTally(): Tally {
  return Object.fromEntries(ENEMY_KINDS.map((kind) => [kind, { kills: 0, points: 0 }])) as Tally;
}

export function addToTally(tally: Tally, events: readonly TankEvent[]): void {
  for (const event of events) {
    if (event.type !== "tankDestroyed" || event.kind === "player") continue;
    tally[event.kind].kills++;
    tally[event.kind].points += event.points;
  }
}
