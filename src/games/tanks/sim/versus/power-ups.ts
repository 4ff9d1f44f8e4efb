// Power-ups come in pairs of one kind, on mirrored spots.
import { pick } from "../../../../engine/core/random.ts";
import type { TankEvent } from "../events.ts";
import { CELL, GRID, type Point } from "../field.ts";
import { giveBoat } from "../rewards/boat.ts";
import { centreOf, isInRange } from "../rewards/power-ups.ts";
import type { Rules } from "../rules.ts";
import { MOST_STARS, type Tank, tankOf, type TankState } from "../state.ts";
import { destroyRival } from "./returns.ts";
import { CRUMBLE_TICK, type Round, type VersusPowerUp } from "./round.ts";
import { teamOf } from "./teams.ts";
import { fortify } from "./walls.ts";

const FIRST_TICK = 360;
const GAP_TICKS = 900;
const HELMET_TICKS = 360;
const CLOCK_TICKS = 180;
const WEIGHTED_KINDS = ["star", "star", "star", "helmet", "clock", "grenade", "shovel", "shovel"] as const;
const LATER_KINDS = ["boat", "gun"] as const;

/** Each as often as it is likely. */
export function powerUpKindsOf({ powerUps }: Rules): VersusPowerUp["kind"][] {
  return [...WEIGHTED_KINDS, ...LATER_KINDS.filter((kind) => powerUps?.includes(kind))];
}

/** Lays a new pair in place of the last, but not under a tank. */
export function layPowerUps(state: TankState, round: Round, events: TankEvent[]): void {
  const { tick, random, tanks } = state;
  if (tick % GAP_TICKS !== FIRST_TICK) return;
  const pairs = round.spots.map(centreOf).map((spot) => [spot, turned(spot)]);
  const free = pairs.filter((pair) => !pair.some((spot) => tanks.some((tank) => isInRange(tank, spot))));
  if (free.length === 0) return;

  const kinds = powerUpKindsOf(state.rules).filter((each) => each !== "shovel" || tick < CRUMBLE_TICK);
  const kind = pick(random, kinds);
  round.powerUps = pick(random, free).map((spot) => ({ kind, ...spot }));
  for (const { x, y } of round.powerUps)
    events.push({ type: "powerUpAppeared", tick, kind, x: x / CELL, y: y / CELL });
}

/** Everyone who reaches one in the same tick gets it. */
export function collectPowerUps(state: TankState, round: Round, events: TankEvent[]): void {
  if (round.powerUps.length === 0) return;
  const takings = state.players.flatMap((player, seat) => {
    const tank = tankOf(state, player);
    if (tank?.arrivalTicks !== 0) return [];
    return round.powerUps.filter((each) => isInRange(tank, each)).map((powerUp) => ({ powerUp, seat, tank }));
  });
  for (const { powerUp, seat, tank } of takings) {
    const { kind, x, y } = powerUp;
    round.powerUps = round.powerUps.filter((other) => other !== powerUp);
    events.push({ type: "powerUpTaken", tick: state.tick, kind, seat, points: 0, x: x / CELL, y: y / CELL });
    takeEffect(state, round, kind, seat, tank, events);
  }
}

function takeEffect(
  state: TankState,
  round: Round,
  kind: VersusPowerUp["kind"],
  seat: number,
  tank: Tank,
  events: TankEvent[],
): void {
  const player = state.players[seat];
  // A shield keeps off the clock and the grenade too, or a tank could be lost as it returns.
  const rivals = state.tanks.filter(({ team, shieldTicks }) => team !== tank.team && shieldTicks === 0);
  switch (kind) {
    case "star":
      if (player) player.stars = Math.min(player.stars + 1, MOST_STARS);
      break;
    case "gun":
      if (player) player.stars = MOST_STARS;
      break;
    case "boat":
      giveBoat(tank);
      break;
    case "helmet":
      tank.shieldTicks = HELMET_TICKS;
      break;
    case "clock":
      for (const rival of rivals) rival.stunTicks = CLOCK_TICKS;
      break;
    case "grenade":
      for (const rival of rivals) destroyRival(state, round, rival, seat, events);
      break;
    case "shovel":
      fortify(round, teamOf(seat));
  }
}

function turned({ x, y }: Point): Point {
  return { x: GRID * CELL - x, y: GRID * CELL - y };
}
