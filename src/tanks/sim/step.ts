import { admitEnemy, admitPlayers } from "./arrivals.ts";
import { flyBullets } from "./bullets.ts";
import { settleOutcome } from "./ending.ts";
import { runEnemies } from "./enemies.ts";
import type { TankEvent } from "./events.ts";
import { obeyPlayers } from "./players.ts";
import type { PlayerInput, TankState } from "./state.ts";

export function step(state: TankState, inputs: readonly (PlayerInput | undefined)[]): TankEvent[] {
  const events: TankEvent[] = [];
  if (state.outcome !== "playing") return events;

  state.tick++;
  obeyPlayers(state, inputs, events);
  runEnemies(state, events);
  flyBullets(state, events);
  countDown(state);
  admitPlayers(state, events);
  admitEnemy(state, events);
  settleOutcome(state, events);
  return events;
}

function countDown(state: TankState): void {
  if (state.arrivalGapTicks > 0) state.arrivalGapTicks--;
  for (const tank of state.tanks) {
    if (tank.arrivalTicks > 0) tank.arrivalTicks--;
    if (tank.shieldTicks > 0) tank.shieldTicks--;
  }
  for (const player of state.players) if (player.repeatTicks > 0) player.repeatTicks--;
}
