import { applyCommand } from "./commands.ts";
import { spawnEnemies, mend, moveEnemies } from "./enemies.ts";
import type { DefenceEvent } from "./events.ts";
import { updateSight } from "./features/sight.ts";
import { drawbridgeStops } from "./features/stops.ts";
import { runPowers } from "./powers/run-powers.ts";
import { routeThrough } from "./route.ts";
import { moveShots } from "./shots.ts";
import { useAbilities } from "./special-enemies/abilities.ts";
import { burnEnemies } from "./specialists/after-hit.ts";
import { triggerMines } from "./specialists/mines.ts";
import type { Command, DefenceSetup, DefenceState } from "./state.ts";
import { runTowers } from "./towers.ts";
import { countWavesHeld, isFieldClear, runBreak, ticksIn, waveOf } from "./waves.ts";

export function create(setup: DefenceSetup): DefenceState {
  const { map, firstWave = 1 } = setup;
  const routes = map.routes.map(routeThrough);
  const drawbridges = drawbridgeStops(map, routes);
  return {
    tick: 0,
    outcome: "playing",
    setup,
    routes,
    money: map.money,
    lives: map.lives,
    kills: 0,
    wave: firstWave - 1,
    wavesHeld: firstWave - 1,
    breakTicks: map.start === undefined ? null : ticksIn(map.start),
    waiting: [],
    enemies: [],
    towers: [],
    shots: [],
    nextId: 1,
    ...(drawbridges.length > 0 && { drawbridges }),
  };
}

/** The commands are applied first, just as if they had been given in a pause before this tick. */
export function step(state: DefenceState, commands: readonly Command[]): DefenceEvent[] {
  if (state.outcome !== "playing") return [];
  const events: DefenceEvent[] = [];
  for (const command of commands) events.push(...applyCommand(state, command));

  state.tick++;
  moveEnemies(state, events);
  dealDamage(state, events);
  countWavesHeld(state, events);
  if (settleOutcome(state, events)) return events;
  mend(state, events);
  useAbilities(state, events);
  runBreak(state, events);
  spawnEnemies(state, events);
  updateSight(state, events);
  runTowers(state, events);
  return events;
}

function dealDamage(state: DefenceState, events: DefenceEvent[]): void {
  const { kills } = state;
  moveShots(state, events);
  burnEnemies(state, events);
  triggerMines(state, events);
  runPowers(state, events);
  if (state.kills > kills) state.enemies = state.enemies.filter((enemy) => enemy.hp > 0);
}

function settleOutcome(state: DefenceState, events: DefenceEvent[]): boolean {
  const survived = isFieldClear(state) && !waveOf(state.setup, state.wave + 1);
  if (state.lives > 0 && !survived) return false;
  state.outcome = state.lives > 0 ? "won" : "lost";
  events.push({ type: "ended", tick: state.tick, outcome: state.outcome });
  return true;
}

/** Three for a win with every life, two with half, and one for any other. */
export function starsOf({ outcome, lives, setup }: DefenceState): number {
  if (outcome !== "won") return 0;
  return lives === setup.map.lives ? 3 : 2 * lives >= setup.map.lives ? 2 : 1;
}
