import { spawnEnemy, spawnPlayers } from "./arrivals.ts";
import { borrowLife } from "./borrowing.ts";
import { moveBullets } from "./combat/bullets.ts";
import { settleOutcome } from "./ending.ts";
import { runEnemies } from "./control/enemies.ts";
import type { TankEvent } from "./events.ts";
import { applyInputs } from "./control/players.ts";
import { laterRules } from "./later-rules.ts";
import { collectPowerUp } from "./rewards/power-ups.ts";
import { runShovel } from "./rewards/shovel.ts";
import type { PlayerInput, TankState } from "./state.ts";
import { countDown } from "./timers.ts";

export function step(state: TankState, inputs: readonly (PlayerInput | undefined)[]): TankEvent[] {
  const events: TankEvent[] = [];
  if (state.outcome !== "playing") return events;

  state.tick++;
  if (state.versus) {
    laterRules.get().stepRound(state, state.versus, inputs, events);
    return events;
  }
  if (state.rules.borrowsLives) borrowLife(state, inputs, events);
  applyInputs(state, inputs, events);
  runEnemies(state, events);
  moveBullets(state, events);
  if (state.hazards) laterRules.get().runHazards(state, events);
  countDown(state);
  runShovel(state);
  collectPowerUp(state, events);
  if (state.rules.powerUps) laterRules.get().runLaterRewards(state, events);
  if (state.plan) laterRules.get().runBoss(state, events);
  if (state.waves) laterRules.get().runWaves(state, state.waves, events);
  spawnPlayers(state, events);
  spawnEnemy(state, events);
  settleOutcome(state, events);
  return events;
}
