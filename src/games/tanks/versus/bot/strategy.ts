// Where the bot is going: for the other base, for a rival who would get to its own first, or for a power-up.
import { chance, pick, type Random, randomBelow } from "../../../../engine/core/random.ts";
import { placeOf } from "../../bot/pose.ts";
import { breaksSteel } from "../../sim/combat/firing.ts";
import { CELL, GRID, indexOf, type Place, type Point } from "../../sim/field.ts";
import type { Player, Tank, TankState } from "../../sim/state.ts";
import { BASES, placeFor, rivalOf, type Team, teamAt } from "../../sim/versus/teams.ts";
import { addLanes, createRoute, neighbourOf, NEVER, type Route, spread, survey, wayOn } from "./routes.ts";
import type { Rival, Sight } from "./sight.ts";

/** How often it chooses, and how many choices go by before it times the race to the bases again. */
const CHOICE_TICKS = 16;
const CHOICES_TO_A_RACE = 3;
/** Its mood changes this often, so that two bots never repeat themselves. */
const MOOD_TICKS = 600;
/** A rival who needs longer than this to ruin the base can wait. */
const THREAT_TICKS = 380;
/** This near to a win, it turns aside for nothing but a threat. */
const FINISH_TICKS = 160;
/** In cells: how far it goes out of its way for a power-up. */
const DETOUR = 11;
/** It shoots at a rival through this much digging: one brick. */
const PATIENCE_TICKS = 20;
const PARTNER_TOLL = 60;

interface Mood {
  readonly untilTick: number;
  /** It defends unless it would win the race to the bases by this many ticks. */
  readonly caution: number;
  /** A toll for each place, the same over a whole block, so that lanes gain and lose favour. */
  readonly tolls: Uint8Array;
  /** Where it waits while it holds its half. */
  readonly post: Place;
}

export type Strategy = (state: TankState, sight: Sight, player: Player, self: Tank) => Route;

/** Until `openingTicks` it holds its own half, so that no round is lost before it has begun. */
export function createStrategy(team: Team, random: Random, openingTicks: number): Strategy {
  const theirs = rivalOf(team);
  const tolls = new Uint8Array(GRID * GRID);
  const [attack, errand, threat] = [createRoute(tolls), createRoute(tolls), createRoute()];
  let route = attack;
  let mood: Mood | undefined;
  let [tankId, choices, choiceTick] = [0, 0, 0];

  return (state, { rivals }, player, self) => {
    const { tick, cells, tanks } = state;
    if (self.id !== tankId) [tankId, choices, choiceTick, mood] = [self.id, 0, 0, undefined];
    if (tick < choiceTick) return route;
    choiceTick = tick + CHOICE_TICKS;
    if (!mood || tick >= mood.untilTick) mood = drawMood(state, team, random);

    const partner = tanks.find((tank) => tank.team === team && tank !== self);
    tolls.set(mood.tolls);
    if (partner) addToll(tolls, placeOf(partner));
    if (choices++ % CHOICES_TO_A_RACE === 0) {
      const theyFloat = tanks.some((tank) => tank.team === theirs && tank.floats);
      survey(attack, state, team, breaksSteel(player), self.floats);
      survey(threat, state, theirs, false, theyFloat);
      addLanes(attack, cells, indexOf(BASES[theirs]), NEVER - 1);
      addLanes(threat, cells, indexOf(BASES[team]), NEVER - 1);
      spread(attack);
      spread(threat);
    }

    const here = placeOf(self);
    const ownTime = attack.ticks[here] ?? NEVER;
    const timeOf = (rival: Rival): number => threat.ticks[placeOf(rival)] ?? NEVER;
    const [first, second] = rivals.toSorted((one, other) => timeOf(one) - timeOf(other));
    // Of two partners, the one nearer to home takes the more pressing rival.
    const home = cornerOf(BASES[team]);
    const mark = partner && cellsBetween(partner, home) < cellsBetween(self, home) ? second : first;
    const holds = tick < openingTicks;
    const isPressed =
      mark &&
      (holds
        ? teamAt(mark.y / CELL + 1) === team || timeOf(mark) < THREAT_TICKS / 2
        : timeOf(mark) < Math.min(ownTime + mood.caution, THREAT_TICKS));
    const goal =
      prizeNear(state, self, ownTime < FINISH_TICKS ? 3 : DETOUR) ?? (holds ? mood.post : undefined);
    // While the other base cannot be hit, there is only fighting to do.
    const quarry = isPressed ? mark : ownTime === NEVER && !goal ? first : undefined;
    if (!quarry && !goal) return (route = attack);

    survey(errand, state, team, breaksSteel(player), self.floats);
    if (quarry) addLanes(errand, cells, meetingPlace(threat, quarry, self, theirs), PATIENCE_TICKS);
    else if (goal) errand.ticks[indexOf(goal)] = 0;
    spread(errand, here);
    return (route = errand.ticks[here] === NEVER ? attack : errand);
  };
}

function drawMood({ tick, versus }: TankState, team: Team, random: Random): Mood {
  const blocks = Array.from({ length: 25 }, () => randomBelow(random, 7));
  const tolls = new Uint8Array(GRID * GRID).map((_, index) => {
    const { column, row } = placeFor(team, placeAt(index));
    return blocks[Math.floor(column / 5) + 5 * Math.floor(row / 5)] ?? 0;
  });
  // Two that only ever defend would never finish.
  const isRash = tick > 2 * MOOD_TICKS && chance(random, 20);
  return {
    untilTick: tick + MOOD_TICKS,
    caution: isRash ? -60 : 20 + randomBelow(random, 160),
    tolls,
    post: placeFor(team, placeAt(pick(random, versus?.spots ?? [0]))),
  };
}

function prizeNear({ versus }: TankState, self: Tank, cells: number): Place | undefined {
  return versus?.powerUps
    .map(({ x, y }) => ({ column: x / CELL - 1, row: y / CELL - 1 }))
    .sort((one, other) => cellsBetween(cornerOf(one), self) - cellsBetween(cornerOf(other), self))
    .find((place) => cellsBetween(cornerOf(place), self) <= cells);
}

/** Where a rival will be, on its way to the base, by about the time that the bot can be there. */
function meetingPlace(threat: Route, rival: Rival, self: Tank, theirTeam: Team): number {
  let place = placeOf(rival);
  let { dir } = rival;
  for (let steps = (cellsBetween(rival, self) - 4) / 2; steps > 0; steps--) {
    const way = wayOn(threat, place, dir, theirTeam);
    if (!way) break;
    [place, dir] = [neighbourOf(place, way), way];
  }
  return place;
}

function addToll(tolls: Uint8Array, place: number): void {
  for (const row of [place - GRID, place, place + GRID])
    tolls.fill(PARTNER_TOLL, Math.max(row - 1, 0), Math.max(row + 2, 0));
}

function placeAt(index: number): Place {
  return { column: index % GRID, row: Math.floor(index / GRID) };
}

function cornerOf({ column, row }: Place): Point {
  return { x: column * CELL, y: row * CELL };
}

function cellsBetween(one: Point, other: Point): number {
  return (Math.abs(one.x - other.x) + Math.abs(one.y - other.y)) / CELL;
}
