import type { Direction } from "../direction.ts";
import { drive, isOnSand, turn } from "../movement/driving.ts";
import { areControlsDead } from "../ending.ts";
import { aboutTank, type TankEvent } from "../events.ts";
import { PIXEL } from "../field.ts";
import { fire, spareBullets } from "../combat/firing.ts";
import { type Player, type PlayerInput, type Tank, tankOf, type TankState } from "../state.ts";

/** A start on ice sets off a slide of this length. It can be steered only in its last part. */
const SLIDE = 28 * PIXEL;
const STEERABLE_SLIDE = 15 * PIXEL;

export function applyInputs(
  state: TankState,
  inputs: readonly (PlayerInput | undefined)[],
  events: TankEvent[],
): void {
  const liveInputs = areControlsDead(state) ? [] : inputs;
  const { players } = state;
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat];
    if (player === undefined) break;
    const input = liveInputs[seat];
    const tank = tankOf(state, player);
    if (tank?.arrivalTicks === 0) {
      tank.moving = false;
      if (tank.stunTicks === 0) steer(state, player, tank, input?.move, events);
    }
    pullTrigger(state, player, tank, input?.fire === true, events);
  }
}

export function pullTrigger(
  state: TankState,
  player: Player,
  tank: Tank | undefined,
  held: boolean,
  events: TankEvent[],
): void {
  const wantsToFire = held && (!player.fireHeld || player.repeatTicks === 0);
  player.fireHeld = held;
  if (wantsToFire && tank?.arrivalTicks === 0 && spareBullets(state, player, tank) > 0) {
    fire(state, tank, events);
    player.repeatTicks = state.rules.repeatTicks;
  }
}

/** Whether a player's tank will slide on in the next tick, whatever they hold. */
export function isSkidding(state: TankState, player: Player, tank: Tank): boolean {
  return player.slide > STEERABLE_SLIDE && isOnIce(state, tank);
}

function isOnIce(state: TankState, tank: Tank): boolean {
  return state.rules.ice && isOnSand(state, tank);
}

export function steer(
  state: TankState,
  player: Player,
  tank: Tank,
  move: Direction | undefined,
  events: TankEvent[],
): void {
  const { rules, tick } = state;
  const speed = rules.playerSpeed + (tick % 2) * rules.playerOddTickSpeed;

  if (move && !isSkidding(state, player, tank)) {
    const skids = player.slide === 0 && isOnIce(state, tank);
    turn(state, tank, move);
    drive(state, tank, speed);
    if (skids) {
      player.slide = SLIDE;
      events.push({ type: "skidded", ...aboutTank(tick, tank) });
    }
  } else if (player.slide > 0 && isOnIce(state, tank)) {
    // The slide runs down against a wall too.
    const distance = Math.min(speed, player.slide);
    player.slide -= distance;
    drive(state, tank, distance);
  }
}
