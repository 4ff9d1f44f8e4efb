import type { TankState } from "./state.ts";

export function countDown(state: TankState): void {
  if (state.arrivalGapTicks > 0) state.arrivalGapTicks--;
  if (state.freezeTicks > 0) state.freezeTicks--;
  if (state.wrecks.length > 0) state.wrecks = state.wrecks.filter(({ untilTick }) => untilTick > state.tick);
  const { tanks, players } = state;
  for (let at = 0; at < tanks.length; at++) {
    const tank = tanks[at];
    if (tank === undefined) break;
    // A shield starts to run down once its tank has arrived.
    if (tank.arrivalTicks > 0) tank.arrivalTicks--;
    else if (tank.shieldTicks > 0) tank.shieldTicks--;
    if (tank.stunTicks > 0) tank.stunTicks--;
  }
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat];
    if (player !== undefined && player.repeatTicks > 0) player.repeatTicks--;
  }
}
