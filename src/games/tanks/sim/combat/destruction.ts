import { aboutTank, type TankEvent } from "../events.ts";
import { pointsOf } from "../kinds.ts";
import { award } from "../rewards/score.ts";
import type { Tank, TankState } from "../state.ts";

/** Takes a tank off the field. `seat` is the player who scores for it, or -1 for nobody. */
export function destroy(state: TankState, tank: Tank, seat: number, events: TankEvent[]): void {
  const { rules, tick } = state;
  state.tanks = state.tanks.filter((other) => other !== tank);
  if (!rules.bulletsOutliveTanks) state.bullets = state.bullets.filter(({ owner }) => owner !== tank.id);

  const { kind } = tank;
  const shooter = state.players[seat];
  const points = shooter && kind !== "player" ? pointsOf(rules, kind) : 0;
  events.push({ type: "tankDestroyed", points, ...aboutTank(tick, tank) });
  if (kind === "player") {
    loseLife(state, tank, events);
    return;
  }

  state.enemiesLeft--;
  const wreckTicks = kind === "fast" ? rules.wreckTicks >> 1 : rules.wreckTicks;
  if (wreckTicks > 0) state.wrecks.push({ berth: tank.berth, untilTick: tick + wreckTicks });
  if (shooter) {
    shooter.kills[kind] = (shooter.kills[kind] ?? 0) + 1;
    award(state, seat, points, events);
  }
}

function loseLife(state: TankState, tank: Tank, events: TankEvent[]): void {
  const seat = state.players.findIndex(({ tankId }) => tankId === tank.id);
  const player = state.players[seat];
  if (!player) return;
  player.lives--;
  player.stars = state.rules.leastStars ?? 0;
  if (state.plan) state.hasLostTank = true;
  player.returnTicks = state.rules.returnTicks;
  if (player.lives > 0) return;

  player.outTick = state.tick;
  // The last player to fall ends the game, which has an event of its own.
  if (state.players.some(({ lives }) => lives > 0)) {
    const { tick, x, y } = aboutTank(state.tick, tank);
    events.push({ type: "playerOut", tick, seat, x, y });
  }
}
