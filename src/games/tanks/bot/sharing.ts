// How bots share enemies and lives with their partners.
import { lenderTo } from "../sim/borrowing.ts";
import { isBot, MOST_SEATS } from "../sim/seats.ts";
import type { Tank, TankState } from "../sim/state.ts";
import type { SeenEnemy } from "./perception.ts";

/** A person who is out gets this long to take a spare life first. */
const BORROW_WAIT_TICKS = 90;

/**
 * The ids of the enemies that are left to partners. The lowest on the field goes to the nearest player, the next to
 * the nearest of the rest, and so on. A pair does not share, since its released play must not change.
 */
export function enemiesOfPartners(
  { players }: TankState,
  enemies: readonly SeenEnemy[],
  self: Tank,
  partners: readonly Tank[],
): number[] {
  if (players.length <= 2) return [];
  const free = [self, ...partners].sort((one, other) => one.id - other.id);
  return enemies
    .toSorted((one, other) => other.y - one.y)
    .flatMap((enemy) => {
      const distances = free.map(({ x, y }) => Math.abs(x - enemy.x) + Math.abs(y - enemy.y));
      const [taker = self] = free.splice(distances.indexOf(Math.min(...distances)), 1);
      return taker === self ? [] : enemy.id;
    });
}

/** Whether a bot that is out presses fire in this tick. It never takes a person's last spare life. */
export function wantsToBorrow(state: TankState, seat: number): boolean {
  const { players, tick } = state;
  const from = lenderTo(state, seat);
  if (from < 0 || tick % MOST_SEATS !== seat) return false;
  if (tick < (players[seat]?.outTick ?? 0) + BORROW_WAIT_TICKS) return false;
  const personWaits = players.some(
    ({ lives }, other) => lives === 0 && other !== seat && !isBot(state, other),
  );
  const spare = (players[from]?.lives ?? 0) - 1;
  return spare > 1 || (isBot(state, from) && !personWaits);
}
