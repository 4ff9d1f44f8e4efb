import { routeOf, stepOf } from "../sim/enemies.ts";
import { UNIT } from "../sim/map.ts";
import { powerDamageOf } from "../sim/powers/run-powers.ts";
import { type PowerName, POWERS } from "../sim/powers/table.ts";
import { BARRICADE_GAP, cooldownOf } from "../sim/powers/use-power.ts";
import { type RoutePosition, travel } from "../sim/route.ts";
import { isHeavy } from "../sim/special-enemies/table.ts";
import { isWithin, type Spot } from "../sim/spot.ts";
import type { DefenceState, Enemy, PowerCommand } from "../sim/state.ts";

/** Of a crowd, only so many of the leaders are weighed as targets. */
const MOST_TARGETS = 24;

/** The share of its route that an enemy has behind it, as a percentage. */
export function progressOf({ distance, left }: Enemy): number {
  return (100 * distance) / (distance + left);
}

/** Uses a power that is ready, once some enemy has come `alarm` percent of its way. */
export function choosePower(state: DefenceState, alarm: number): PowerCommand | undefined {
  if (!state.enemies.some((enemy) => progressOf(enemy) >= alarm)) return undefined;
  const leaders = state.enemies.toSorted((one, other) => one.left - other.left).slice(0, MOST_TARGETS);
  const use = (power: PowerName, choose: typeof strikeSpot): PowerCommand | undefined => {
    const spot = cooldownOf(state, power) === 0 ? choose(state, leaders) : undefined;
    return spot && { type: "power", power, x: Math.round(spot.x / UNIT), y: Math.round(spot.y / UNIT) };
  };
  return use("barricade", barricadeSpot) ?? use("tank", tankSpot) ?? use("airstrike", strikeSpot);
}

/** Where an enemy will be when a power arrives, and `further` map units on. */
function ahead(state: DefenceState, enemy: Enemy, power: PowerName, further = 0): RoutePosition {
  const spot = { distance: enemy.distance, leg: enemy.leg, x: enemy.x, y: enemy.y };
  travel(spot, routeOf(state, enemy), stepOf(state, enemy, POWERS[power].delayTicks) + further * UNIT);
  return spot;
}

/** Where it takes the most health. It waits for a crowd, unless an enemy is about to get through. */
function strikeSpot(state: DefenceState, leaders: readonly Enemy[]): Spot | undefined {
  const damage = powerDamageOf(state.setup, "airstrike", state.wave);
  const targets = leaders
    .filter(({ status }) => !status?.inTunnel)
    .map((enemy) => ({
      ...ahead(state, enemy, "airstrike"),
      worth: Math.min(damage, enemy.hp) * (progressOf(enemy) > 80 ? 8 : 1),
    }));
  let [best, most]: [Spot | undefined, number] = [undefined, 2 * damage];
  for (const spot of targets) {
    const caught = targets.filter((other) => isWithin(spot, POWERS.airstrike.reach * UNIT, other));
    const worth = caught.reduce((sum, other) => sum + other.worth, 0);
    if (worth > most) [best, most] = [spot, worth];
  }
  return best;
}

function tankSpot(state: DefenceState, [leader]: readonly Enemy[]): Spot | undefined {
  return leader && ahead(state, leader, "tank", POWERS.tank.reach);
}

/** Before the first enemy that it can hold, where the most money has been spent on towers. */
function barricadeSpot(state: DefenceState, leaders: readonly Enemy[]): Spot | undefined {
  const { rules } = state.setup;
  const leader = leaders.find((enemy) => !enemy.flies && !isHeavy(rules, enemy.kind));
  if (!leader) return undefined;
  const guardOf = (spot: Spot): number =>
    state.towers.reduce((sum, tower) => sum + (isWithin(tower, 240 * UNIT, spot) ? tower.spent : 0), 0);
  return [2, 4, 6, 8]
    .map((gaps) => ahead(state, leader, "barricade", gaps * BARRICADE_GAP))
    .reduce((one, other) => (guardOf(other) > guardOf(one) ? other : one));
}
