// Where the bot is going: for the other base, for a rival who would get to its own first, or for a power-up.
import { type Random, randomBelow } from "../../../../engine/core/random.ts";
import { placeOf } from "../../bot/pose.ts";
import { breaksSteel } from "../../sim/combat/firing.ts";
import { CELL, GRID, indexOf, type Point } from "../../sim/field.ts";
import type { Player, Tank, TankState } from "../../sim/state.ts";
import { BASES, rivalOf, type Team } from "../../sim/versus/teams.ts";
import { addLanes, createRoute, neighbourOf, NEVER, type Route, spread, survey, wayOn } from "./routes.ts";
import type { Rival, Sight } from "./sight.ts";

/** How often it chooses, and how many choices go by before it times the race to the bases again. */
const CHOICE_TICKS = 16;
const CHOICES_TO_A_RACE = 3;
/** It takes a fresh liking to some lanes this often, so that two bots never repeat themselves. */
const WHIM_TICKS = 600;
/** A rival who needs longer than this to ruin the base can wait. */
const THREAT_TICKS = 330;
/** In cells: how far it goes out of its way for a power-up. */
const DETOUR = 11;
const PARTNER_TOLL = 60;

export type Strategy = (state: TankState, sight: Sight, player: Player, self: Tank) => Route;

export function createStrategy(team: Team, random: Random): Strategy {
  const whims = new Uint8Array(GRID * GRID);
  const tolls = new Uint8Array(GRID * GRID);
  const [attack, errand, threat] = [createRoute(tolls), createRoute(tolls), createRoute()];
  let route = attack;
  let [tankId, choices, choiceTick, whimTick, caution] = [0, 0, 0, 0, 0];

  return (state, { rivals }, player, self) => {
    const { tick, cells } = state;
    if (self.id !== tankId) [tankId, choices, choiceTick, whimTick] = [self.id, 0, 0, 0];
    if (tick < choiceTick) return route;
    choiceTick = tick + CHOICE_TICKS;
    if (tick >= whimTick) {
      whimTick = tick + WHIM_TICKS;
      caution = randomBelow(random, 120) - 30;
      drawWhims(whims, random);
    }

    const here = placeOf(self);
    const partner = state.tanks.find((tank) => tank.team === team && tank !== self);
    tolls.set(whims);
    if (partner) addToll(tolls, placeOf(partner));
    if (choices++ % CHOICES_TO_A_RACE === 0) {
      survey(attack, state, team, breaksSteel(player), self.floats);
      addLanes(attack, cells, indexOf(BASES[rivalOf(team)]), NEVER - 1);
      spread(attack);
      survey(
        threat,
        state,
        rivalOf(team),
        false,
        state.tanks.some((tank) => tank.team !== team && tank.floats),
      );
      addLanes(threat, cells, indexOf(BASES[team]), NEVER - 1);
      spread(threat);
    }

    const timeOf = (rival: Rival): number => threat.ticks[placeOf(rival)] ?? NEVER;
    const ownTime = attack.ticks[here] ?? NEVER;
    const [first, second] = rivals.toSorted((one, other) => timeOf(one) - timeOf(other));
    // Of two partners, the one nearer to home takes the more pressing rival.
    const home = { x: BASES[team].column * CELL, y: BASES[team].row * CELL };
    const mark = partner && cellsBetween(partner, home) < cellsBetween(self, home) ? second : first;
    const isPressed = mark && timeOf(mark) < Math.min(ownTime + caution, THREAT_TICKS);
    const prize = state.versus?.powerUps.find((powerUp) => cellsBetween(powerUp, centreOf(self)) <= DETOUR);

    route = attack;
    const quarry = isPressed ? mark : ownTime === NEVER && !prize ? first : undefined;
    if (!quarry && (!prize || (ownTime < THREAT_TICKS / 2 && cellsBetween(prize, centreOf(self)) > 3)))
      return route;
    survey(errand, state, team, breaksSteel(player), self.floats);
    if (quarry) addLanes(errand, cells, meetingPlace(threat, quarry, self, rivalOf(team)), 20);
    else if (prize) errand.ticks[indexOf({ column: prize.x / CELL - 1, row: prize.y / CELL - 1 })] = 0;
    spread(errand, here);
    if (errand.ticks[here] !== NEVER) route = errand;
    return route;
  };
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

/** A toll for each block of the field, so that whole lanes gain or lose favour. */
function drawWhims(whims: Uint8Array, random: Random): void {
  const blocks = Array.from({ length: 25 }, () => randomBelow(random, 7));
  for (let place = 0; place < whims.length; place++)
    whims[place] = blocks[Math.floor((place % GRID) / 5) + 5 * Math.floor(place / GRID / 5)] ?? 0;
}

function addToll(tolls: Uint8Array, place: number): void {
  for (const down of [-GRID, 0, GRID])
    tolls.fill(PARTNER_TOLL, Math.max(place + down - 1, 0), Math.max(place + down + 2, 0));
}

function centreOf({ x, y }: Point): Point {
  return { x: x + CELL, y: y + CELL };
}

function cellsBetween(one: Point, other: Point): number {
  return (Math.abs(one.x - other.x) + Math.abs(one.y - other.y)) / CELL;
}
