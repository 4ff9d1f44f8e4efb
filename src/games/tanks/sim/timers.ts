import type { TankState } from "./state.ts";

export function countDown(state: TankState): void {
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
