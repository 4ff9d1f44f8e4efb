import { pick } from "../../../../engine/core/random.ts";
import { destroy } from "../combat/destruction.ts";
import type { TankEvent } from "../events.ts";
import { CELL, GRID, PIXEL, type Point } from "../field.ts";
import { placesFrom } from "../movement/regions.ts";
import { addLife, award } from "./score.ts";
import { startShovel } from "./shovel.ts";
import { ARCADE_POWER_UPS } from "../power-up-kinds.ts";
import { giveBoat } from "./boat.ts";
import { livingCorners, MOST_STARS, type PowerUpKind, tankOf, type TankState, TOP_LEVEL } from "../state.ts";

const POINTS = 500;
const HELMET_TICKS = 640;
const CLOCK_TICKS = 640;
/** Between the centres of a tank and a power-up that it takes, on both axes. */
const PICKUP_RANGE = 11 * PIXEL;
/** Stars and grenades come twice as often as the others. */
const WEIGHTED_KINDS: readonly PowerUpKind[] = [...ARCADE_POWER_UPS, "star", "grenade"];

/** The sixteen places on which a power-up can lie, each by its top-left cell. */
const LINES = [3, 9, 15, 21];
const SPOTS = LINES.flatMap((row) => LINES.map((column) => row * GRID + column));
/** From a spot to each place that is near enough to take what lies on it. */
const AROUND = [-GRID, 0, GRID].flatMap((down) => [down - 1, down, down + 1]);

/** Lays a power-up where a player can get to it, but not under one. It replaces any other. */
export function releasePowerUp(state: TankState, events: TankEvent[]): void {
  const corners = livingCorners(state);
  const regions = corners.map((corner) => placesFrom(state.cells, corner));
  const isReachable = (place: number): boolean => regions.some((region) => region.includes(place));
  const isApart = (place: number): boolean => !corners.some((corner) => isInRange(corner, centreOf(place)));
  let places = SPOTS.filter((spot) => AROUND.some((offset) => isReachable(spot + offset)) && isApart(spot));
  if (places.length === 0) {
    // Players who are shut off from every spot get it on their own ground.
    const ground = [...new Set(regions.flat())];
    places = ground.some(isApart) ? ground.filter(isApart) : ground;
  }
  if (places.length === 0) return;

  const { x, y } = centreOf(pick(state.random, places));
  const kind = pick(state.random, state.rules.powerUps ?? WEIGHTED_KINDS);
  state.powerUp = { kind, x, y };
  events.push({ type: "powerUpAppeared", tick: state.tick, kind, x: x / CELL, y: y / CELL });
}

/** The second player wins a tie. */
export function collectPowerUp(state: TankState, events: TankEvent[]): void {
  const { powerUp, tick } = state;
  if (!powerUp) return;
  const seat = state.players.findLastIndex((player) => {
    const tank = tankOf(state, player);
    return tank?.arrivalTicks === 0 && isInRange(tank, powerUp, state.rules.pickupRange);
  });
  if (seat < 0) return;

  const { kind, x, y } = powerUp;
  state.powerUp = null;
  events.push({ type: "powerUpTaken", tick, kind, seat, points: POINTS, x: x / CELL, y: y / CELL });
  award(state, seat, POINTS, events);
  takeEffect(state, kind, seat, events);
}

function takeEffect(state: TankState, kind: PowerUpKind, seat: number, events: TankEvent[]): void {
  const player = state.players[seat];
  const tank = player && tankOf(state, player);
  if (!tank) return;
  const { hasTopLevel, powerUpPercent = 100 } = state.rules;
  const nextLevel = Math.min(player.stars + 1, hasTopLevel ? TOP_LEVEL : MOST_STARS);
  switch (kind) {
    case "star":
      player.stars = nextLevel;
      break;
    case "gun":
      player.stars = Math.max(nextLevel, MOST_STARS);
      break;
    case "boat":
      giveBoat(tank);
      break;
    case "grenade":
      for (const other of state.tanks) {
        if (other.side === "enemy" && other.arrivalTicks === 0) destroy(state, other, -1, events);
      }
      break;
    case "helmet":
      tank.shieldTicks = Math.floor((HELMET_TICKS * powerUpPercent) / 100);
      break;
    case "clock":
      state.freezeTicks = Math.floor((CLOCK_TICKS * powerUpPercent) / 100);
      break;
    case "shovel":
      startShovel(state);
      break;
    case "tank":
      addLife(state, seat, events);
  }
}

export function centreOf(place: number): Point {
  return { x: ((place % GRID) + 1) * CELL, y: (Math.floor(place / GRID) + 1) * CELL };
}

export function isInRange(corner: Point, centre: Point, range = PICKUP_RANGE): boolean {
  return Math.max(Math.abs(corner.x + CELL - centre.x), Math.abs(corner.y + CELL - centre.y)) <= range;
}
