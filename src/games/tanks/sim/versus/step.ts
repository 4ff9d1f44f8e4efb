// One tick of a round. Each phase treats both teams at once: turn the field round, and the same happens.
import { TICKS_PER_SECOND } from "../../../../engine/core/simulation.ts";
import type { TankEvent } from "../events.ts";
import { landTanks } from "../rewards/boat.ts";
import type { PlayerInput, TankState } from "../state.ts";
import { countDown } from "../timers.ts";
import { spotsOf } from "./arena.ts";
import { moveBulletsAtOnce } from "./bullets.ts";
import { applyInputsAtOnce } from "./driving.ts";
import { collectPowerUps, layPowerUps } from "./power-ups.ts";
import { returnTanks } from "./returns.ts";
import { COUNTDOWN_TICKS, CRUMBLE_TICK, DRAW_TICK, FIRST_ROUND, type Round } from "./round.ts";
import { isRuined, rivalOf, TEAMS } from "./teams.ts";
import { runWalls } from "./walls.ts";

export function startRound(state: TankState, standing = FIRST_ROUND): void {
  state.versus = {
    standing,
    spots: spotsOf(state.cells),
    powerUps: [],
    shovelTicks: [0, 0],
    wallToBuild: [[], []],
    kills: state.players.map(() => 0),
    losses: state.players.map(() => 0),
    winner: null,
  };
  returnTanks(state, []);
}

export function stepRound(
  state: TankState,
  round: Round,
  inputs: readonly (PlayerInput | undefined)[],
  events: TankEvent[],
): void {
  if (state.ending) {
    countDown(state);
    if (--state.ending.ticksLeft === 0) end(state, events);
    return;
  }
  applyInputsAtOnce(state, inputs, events);
  moveBulletsAtOnce(state, round, events);
  countDown(state);
  landTanks(state);
  collectPowerUps(state, round, events);
  layPowerUps(state, round, events);
  returnTanks(state, events);
  runWalls(state, round, events);
  warn(state, events);
  settleRound(state, round, events);
}

function warn({ tick }: TankState, events: TankEvent[]): void {
  const [until, left] =
    tick <= CRUMBLE_TICK
      ? (["crumble", CRUMBLE_TICK - tick] as const)
      : (["draw", DRAW_TICK - tick] as const);
  if (left > 0 && left <= COUNTDOWN_TICKS && left % TICKS_PER_SECOND === 0)
    events.push({ type: "countdown", tick, until, seconds: left / TICKS_PER_SECOND });
}

/** Play stops when a base falls, so that nothing can change the result while it explodes. */
function settleRound(state: TankState, round: Round, events: TankEvent[]): void {
  const { tick, cells, rules } = state;
  const [fallen, alsoFallen] = TEAMS.filter((team) => isRuined(cells, team));
  if (fallen === undefined && tick < DRAW_TICK) return;

  if (fallen !== undefined && alsoFallen === undefined) round.winner = rivalOf(fallen);
  state.bullets = [];
  for (const tank of state.tanks) tank.moving = false;
  const ticks = fallen === undefined ? 0 : rules.endingTicks;
  state.ending = { outcome: "won", ticks, ticksLeft: ticks };
  events.push({ type: "roundDecided", tick, winner: round.winner }, { type: "ending", tick, outcome: "won" });
  if (ticks === 0) end(state, events);
}

function end(state: TankState, events: TankEvent[]): void {
  state.outcome = "won";
  events.push({ type: "ended", tick: state.tick, outcome: "won" });
}
