import { routeOf, stepOf } from "../sim/enemies.ts";
import { type Point, UNIT } from "../sim/map.ts";
import { type PowerName, POWERS } from "../sim/powers/table.ts";
import { type Route, spotAlong } from "../sim/route.ts";
import { isWithin, type Spot } from "../sim/spot.ts";
import { type DefenceState, type Enemy, roadsOf } from "../sim/state.ts";

/** About what a player takes to confirm. */
const REACTION_TICKS = 30;
/** A barricade or the tank goes this many map units before the enemy that it is meant for. */
const AHEAD = 150;
/** Only so many enemies are tried as the middle of a crowd. */
const MOST_TRIED = 60;

/** Where an aim starts: an air strike on the thickest crowd, and the others in the way of the leading enemy. */
export function firstAim(state: DefenceState, power: PowerName): Point {
  const targets = state.enemies
    .filter(({ flies, status }) => (power === "barricade" ? !flies : !status?.inTunnel))
    .sort((one, other) => one.left - other.left);
  const whereNext = (enemy: Enemy, ahead = 0): Spot => {
    const step = stepOf(state, enemy, POWERS[power].delayTicks + REACTION_TICKS);
    return spotOn(routeOf(state, enemy), enemy.distance + step + ahead * UNIT);
  };
  const [leader] = targets;
  const [road = state.routes[0]] = roadsOf(state);
  let spot = road ? spotOn(road, Math.floor(road.length / 2)) : { x: 0, y: 0 };
  if (leader)
    spot =
      power === "airstrike" ? thickestOf(targets.map((enemy) => whereNext(enemy))) : whereNext(leader, AHEAD);
  return [spot.x / UNIT, spot.y / UNIT];
}

/** It stops short of the base. */
function spotOn(route: Route, distance: number): Spot {
  return spotAlong(route, Math.min(distance, route.length - 100 * UNIT));
}

function thickestOf(spots: readonly Spot[]): Spot {
  const gap = Math.ceil(spots.length / MOST_TRIED);
  return spots
    .filter((_, index) => index % gap === 0)
    .map((spot) => ({
      spot,
      crowd: spots.filter((other) => isWithin(spot, POWERS.airstrike.reach * UNIT, other)).length,
    }))
    .reduce((best, each) => (each.crowd > best.crowd ? each : best)).spot;
}
