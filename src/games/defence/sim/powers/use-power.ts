import { type DefenceEvent, located, type Refusal } from "../events.ts";
import { stopsBefore } from "../features/stops.ts";
import { FIELD, UNIT } from "../map.ts";
import { nearestOn } from "../route.ts";
import type { Spot } from "../spot.ts";
import { type DefenceState, type PowerCommand, roadsOf } from "../state.ts";
import { POWER_NAMES, type PowerName, POWERS } from "./table.ts";

/** From the middle of a barricade to that of the first enemy that it holds, in map units. */
export const BARRICADE_GAP = 65;

/** The ticks until a power can be used. */
export function cooldownOf({ powers, tick }: DefenceState, power: PowerName): number {
  return Math.max(0, (powers?.readyAt[power] ?? 0) - tick);
}

export function reasonAgainstPower(state: DefenceState, command: PowerCommand): Refusal | undefined {
  const { power, x, y } = command;
  if (!POWER_NAMES.includes(power) || !Number.isFinite(x) || !Number.isFinite(y)) return "unknown";
  if (x < 0 || y < 0 || x > FIELD.width || y > FIELD.height) return "offField";
  if (cooldownOf(state, power) > 0) return "cooldown";
  return landingOf(state, command) ? undefined : "offRoad";
}

/** Where a power that is aimed at a point comes down. A barricade needs a road. */
export function landingOf(
  state: DefenceState,
  { power, x, y }: Omit<PowerCommand, "type">,
): Spot | undefined {
  // A replay holds whole map units.
  const aimed = { x: Math.round(x) * UNIT, y: Math.round(y) * UNIT };
  if (power !== "barricade") return aimed;
  const reach = POWERS.barricade.reach * UNIT;
  const [nearest] = roadsOf(state)
    .flatMap(({ legs }) => legs.map((leg) => nearestOn(leg, aimed)))
    .filter(({ squaredGap }) => squaredGap <= reach * reach)
    .sort((one, other) => one.squaredGap - other.squaredGap);
  return nearest && { x: nearest.x, y: nearest.y };
}

export function usePower(state: DefenceState, command: PowerCommand, events: DefenceEvent[]): void {
  const { power: name } = command;
  const { tick } = state;
  const spot = landingOf(state, command);
  if (!spot) return;
  const { cooldownTicks, delayTicks, lifeTicks } = POWERS[name];
  const powers = (state.powers ??= { readyAt: {}, active: [] });
  const fromTick = tick + delayTicks;
  const stops = name === "barricade" ? stopsBefore(state.routes, spot, BARRICADE_GAP) : null;
  powers.readyAt[name] = tick + cooldownTicks;
  powers.active.push({ name, ...spot, fromTick, until: fromTick + lifeTicks, stops, target: 0, nextShot: 0 });
  events.push({ type: "powerUsed", power: name, ...located(tick, spot) });
}
