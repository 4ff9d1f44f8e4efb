import { spawnEnemy, spawnPlayers } from "./arrivals.ts";
import { runBoss } from "./bosses/run-boss.ts";
import { moveBullets } from "./combat/bullets.ts";
import { settleOutcome } from "./ending.ts";
import { runEnemies } from "./control/enemies.ts";
import type { TankEvent } from "./events.ts";
import { applyInputs } from "./control/players.ts";
import { runLaterRewards } from "./rewards/later-rewards.ts";
import { collectPowerUp } from "./rewards/power-ups.ts";
import { runShovel } from "./rewards/shovel.ts";
import type { PlayerInput, TankState } from "./state.ts";
import { runWaves } from "./waves/waves.ts";

export function step(state: TankState, inputs: readonly (PlayerInput | undefined)[]): TankEvent[] {
  const events: TankEvent[] = [];
  if (state.outcome !== "playing") return events;

  state.tick++;
  applyInputs(state, inputs, events);
  runEnemies(state, events);
  moveBullets(state, events);
  countDown(state);
  runShovel(state);
  collectPowerUp(state, events);
  if (state.rules.powerUps) runLaterRewards(state, events);
  if (state.plan) runBoss(state, events);
  if (state.waves) runWaves(state, state.waves, events);
  spawnPlayers(state, events);
  spawnEnemy(state, events);
  settleOutcome(state, events);
  return events;
}

function countDown(state: TankState): void {
  if (state.arrivalGapTicks > 0) state.arrivalGapTicks--;
  if (state.freezeTicks > 0) state.freezeTicks--;
  if (state.wrecks.length > 0) state.wrecks = state.wrecks.filter(({ untilTick }) => untilTick > state.tick);
  for (const tank of state.tanks) {
    // A shield starts to run down once its tank has arrived.
    if (tank.arrivalTicks > 0) tank.arrivalTicks--;
    else if (tank.shieldTicks > 0) tank.shieldTicks--;
    if (tank.stunTicks > 0) tank.stunTicks--;
  }
  for (const player of state.players) if (player.repeatTicks > 0) player.repeatTicks--;
}
