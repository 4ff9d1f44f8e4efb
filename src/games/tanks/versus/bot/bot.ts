import { chance, createRandom, pick, type Random, randomBelow } from "../../../../engine/core/random.ts";
import type { Bot } from "../../bot/bot.ts";
import { gapAhead, type Leg, placeOf, turned } from "../../bot/pose.ts";
import { bulletSpeedOf, spareBullets } from "../../sim/combat/firing.ts";
import { clockwise, type Direction, DIRECTIONS, opposite } from "../../sim/direction.ts";
import { BULLET, CELL } from "../../sim/field.ts";
import type { Difficulty } from "../../sim/rules.ts";
import { type Tank, tankOf } from "../../sim/state.ts";
import { type Team, teamOf } from "../../sim/versus/teams.ts";
import { evade, uncancelled } from "./evasion.ts";
import { aimAt, digsAhead, type Route, wayOn } from "./routes.ts";
import { gapToRival, meets, muzzleOf, rangeOf, risksBase } from "./shots.ts";
import { createSight } from "./sight.ts";
import { createStrategy } from "./strategy.ts";

export interface VersusBotOptions {
  readonly seat: number;
  /** How old its knowledge of rivals and their bullets is. A slower bot also fires less often, and hesitates. */
  readonly reactionTicks?: number;
}

/** The bot's strengths. */
export const REACTION_TICKS: Readonly<Record<Difficulty, number>> = { easy: 36, normal: 18, hard: 6 };

const CLICK_TICKS = 8;
/** It turns to face a rival that is this near. */
const DUEL_RANGE = 9 * CELL;
/** After so long in one place with nothing to shoot at, it tries another way. */
const STUCK_TICKS = 45;

/** Call the result once a tick, before `step`. Each round needs a new one. */
export function createVersusBot(options: VersusBotOptions): Bot {
  let bot: Bot | undefined;
  // Its own stream starts from the match's, which it only reads.
  return (state) =>
    (bot ??= startBot(options, createRandom(state.random.word ^ Math.imul(options.seat + 1, 0x2c1b3c6d))))(
      state,
    );
}

function startBot({ seat, reactionTicks = 0 }: VersusBotOptions, random: Random): Bot {
  const team = teamOf(seat);
  const look = createSight(team, reactionTicks);
  const choose = createStrategy(team, random);
  /** What it does in place of its route, until `whimTick`: wait, or drive clear of a jam. */
  let whim: Leg | undefined;
  let [whimTick, clickTick, movedTick, lastPlace] = [0, 0, 0, -1];

  return (state) => {
    const { tick, rules } = state;
    const player = state.players[seat];
    const sight = look(state);
    const self = player && tankOf(state, player);
    if (!self || self.arrivalTicks > 0 || state.ending) return {};

    const route = choose(state, sight, player, self);
    const place = placeOf(self);
    if (place !== lastPlace) [lastPlace, movedTick] = [place, tick];
    if (tick >= whimTick) whim = undefined;
    if (tick - movedTick > STUCK_TICKS + 2 * reactionTicks) {
      whim = { action: "drive", dir: pick(random, DIRECTIONS) };
      [whimTick, movedTick] = [tick + 12 + randomBelow(random, 20), tick];
    } else if (!whim && tick % 60 === 0 && chance(random, reactionTicks)) {
      [whim, whimTick] = [{ action: "stand", dir: self.dir }, tick + reactionTicks];
    }

    const speed = bulletSpeedOf(rules, player);
    const canFire = tick >= clickTick && spareBullets(state, player, self) > 0;
    const planned = legOf(route, self, team);
    const side = clockwise(self.dir);
    const target = [self.dir, side, opposite(side), opposite(self.dir)].find(
      (dir) => gapToRival(state, sight, turned(self, dir), speed) < DUEL_RANGE,
    );
    const duel: Leg | undefined =
      target && target !== planned.dir ? { action: "stand", dir: target } : undefined;
    const leg = evade(state, sight, self, whim ?? duel ?? planned, canFire);
    const move: Direction | undefined = leg.action === "drive" || leg.dir !== self.dir ? leg.dir : undefined;
    if (!canFire) return { move };

    const pose = self.stunTicks > 0 ? self : turned(self, leg.dir);
    const gap = gapToRival(state, sight, pose, speed);
    const isWorking =
      pose.dir === planned.dir &&
      (aimAt(route, place) === pose.dir || digsAhead(route, place, pose.dir, team));
    const parries = uncancelled(state, sight.bullets).some((bullet) => meets(state, muzzleOf(pose), bullet));
    const partner = state.tanks.find((tank) => tank.team === team && tank !== self);
    const fire =
      (gap < Infinity || isWorking || parries) &&
      !(partner && gapAhead(pose, partner, BULLET) < Math.min(gap, rangeOf(state, pose))) &&
      (gap < CELL / 2 ||
        !(risksBase(state, pose, team) || risksBase(state, { ...self, dir: pose.dir }, team)));
    if (fire) clickTick = tick + Math.max(CLICK_TICKS, reactionTicks) + randomBelow(random, 4);
    if (fire && isWorking && gap === Infinity && !parries) movedTick = Math.min(tick, movedTick + 15);
    return { move, fire };
  };
}

function legOf(route: Route, self: Tank, team: Team): Leg {
  const place = placeOf(self);
  const way = wayOn(route, place, self.dir, team);
  return way ? { action: "drive", dir: way } : { action: "stand", dir: aimAt(route, place) ?? self.dir };
}
