import { drive, turn } from "./driving.ts";
import type { TankEvent } from "./events.ts";
import { bulletsInFlight, fire } from "./firing.ts";
import { type PlayerInput, tankOf, type TankState } from "./state.ts";

export function obeyPlayers(
  state: TankState,
  inputs: readonly (PlayerInput | undefined)[],
  events: TankEvent[],
): void {
  const { rules } = state;
  let seat = 0;
  for (const player of state.players) {
    const input = inputs[seat++];
    const held = input?.fire === true;
    const wantsToFire = held && (!player.fireHeld || player.repeatTicks === 0);
    player.fireHeld = held;

    const tank = tankOf(state, player);
    if (!tank) continue;

    tank.moving = false;
    if (input?.move) {
      turn(state, tank, input.move);
      drive(state, tank, rules.playerSpeed);
    }
    if (wantsToFire && bulletsInFlight(state, tank) < rules.playerBullets) {
      fire(state, tank, rules.playerBulletSpeed, events);
      player.repeatTicks = rules.repeatTicks;
    }
  }
}
