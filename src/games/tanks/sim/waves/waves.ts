// Survival: when one wave is destroyed, a short break leads to the next.
import { isPlanCleared, readyBoss } from "../bosses/arrival.ts";
import type { TankEvent } from "../events.ts";
import { BASE_WALL, Cell, hasRuin, WHOLE_BRICK } from "../field.ts";
import { placeUnder } from "../movement/regions.ts";
import { rulesUnder } from "../plan.ts";
import { addLife } from "../rewards/score.ts";
import { covers } from "../rewards/shovel.ts";
import type { TankState, Waves } from "../state.ts";
import { carriersOf, wavePlan } from "./wave-plan.ts";

export const BREAK_TICKS = 240;

export function runWaves(state: TankState, waves: Waves, events: TankEvent[]): void {
  if (hasRuin(state.cells) || state.players.every(({ lives }) => lives === 0)) return;
  if (waves.breakTicks === 0) {
    if (isPlanCleared(state)) startBreak(state, waves, events);
  } else if (--waves.breakTicks === 0) {
    startWave(state, waves.number + 1);
    events.push({ type: "waveStarted", tick: state.tick, wave: waves.number + 1 });
  }
}

export function startWave(state: TankState, number: number): void {
  const plan = wavePlan(number, state.players.length, state.rules.pressurePercent ?? 100);
  const walls = state.waves?.walls ?? wallsOf(state.cells);
  state.waves = { number, breakTicks: 0, walls };
  state.plan = plan;
  state.rules = { ...rulesUnder(plan, state.rules), carriers: carriersOf(plan) };
  state.roster = plan.roster;
  state.enemiesLeft = state.enemiesToCome = plan.roster.length;
  state.arrivalGapTicks = 0;
  readyBoss(state);
}

function startBreak(state: TankState, waves: Waves, events: TankEvent[]): void {
  waves.breakTicks = BREAK_TICKS;
  events.push({ type: "waveCleared", tick: state.tick, wave: waves.number });
  // Built as the shovel builds, round any tank that is in the way. Steel needs no mending.
  const broken = BASE_WALL.filter((index) => state.cells[index] !== Cell.steel);
  state.wallToBuild = [...new Set([...state.wallToBuild, ...broken])];
  if (!state.plan?.boss) return;

  rebuildWalls(state, waves);
  // A beaten boss is worth a life to everyone, which also brings back those who are out.
  for (const [seat, player] of state.players.entries()) {
    player.outTick = null;
    addLife(state, seat, events);
  }
}

function wallsOf(cells: readonly Cell[]): number[] {
  return cells.flatMap((cell, index) => (cell === Cell.brick || cell === Cell.steel ? index : []));
}

/** A boss flattens the field. All comes back as brick, since new steel could shut a player in. */
function rebuildWalls({ cells, pieces, tanks, bullets }: TankState, { walls }: Waves): void {
  const underBullets = bullets.map(placeUnder);
  for (const index of walls) {
    const isTaken = underBullets.includes(index) || tanks.some((tank) => covers(tank, index));
    if (cells[index] !== Cell.empty || isTaken) continue;
    cells[index] = Cell.brick;
    pieces[index] = WHOLE_BRICK;
  }
}
