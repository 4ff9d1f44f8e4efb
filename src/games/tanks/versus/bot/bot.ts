import { chance, createRandom, pick, type Random, randomBelow } from "../../../../engine/core/random.ts";
import type { Bot } from "../../bot/bot.ts";
import { type Leg, placeOf, turned } from "../../bot/pose.ts";
import { bulletSpeedOf, spareBullets } from "../../sim/combat/firing.ts";
import { clockwise, type Direction, DIRECTIONS, opposite } from "../../sim/direction.ts";
import { CELL } from "../../sim/field.ts";
import { type Tank, tankOf, type TankState } from "../../sim/state.ts";
import { type Team, teamOf } from "../../sim/versus/teams.ts";
import { evade, uncancelled } from "./evasion.ts";
import { aimAt, digsAhead, type Route, wayOn } from "./routes.ts";
import { gapToRival, isSafeShot, meets, muzzleOf } from "./shots.ts";
import { createSight, type Sight } from "./sight.ts";
import { createStrategy } from "./strategy.ts";

export interface VersusBotOptions {
  readonly seat: number;
  /** How old its knowledge of rivals and their bullets is. A slower bot also fires less often, and hesitates. */
  readonly reactionTicks?: number;
}

const CLICK_TICKS = 8;
/** It turns to face a rival that is this near. */
const DUEL_RANGE = 9 * CELL;
/** It takes this share of its reaction time to take aim. */
const AIMING_SHARE = 0.5;
/** After so long in one place with nothing to shoot at, it tries another way. */
const STUCK_TICKS = 45;
/** It holds its own half for this long, and the longer the slower it is. */
const OPENING_TICKS = 240;
/** After dodging for about so long it stands its ground for a moment, or two quick bots would dodge for ever. */
const DODGING_TICKS = 200;
const BOLD_TICKS = 30;

/** Call the result once a tick, before `step`. Each round needs a new one. */
export function createVersusBot({ seat, reactionTicks = 0 }: VersusBotOptions): Bot {
  let bot: Bot | undefined;
  return (state) => {
    // Its own stream starts from the match's, which it only reads.
    bot ??= startBot(seat, reactionTicks, createRandom(state.random.word ^ Math.imul(seat + 1, 0x2c1b3c6d)));
    return bot(state);
  };
}

function startBot(seat: number, reactionTicks: number, random: Random): Bot {
  const team = teamOf(seat);
  const look = createSight(team, reactionTicks);
  const choose = createStrategy(team, random, OPENING_TICKS + 12 * reactionTicks + randomBelow(random, 120));
  /** What it does in place of its route, until `whimTick`: wait, or drive clear of a jam. */
  let whim: Leg | undefined;
  let [whimTick, clickTick, movedTick, lastPlace, dodged, boldTick, aimed] = [0, 0, 0, -1, 0, 0, 0];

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
    const target = targetOf(state, sight, self, speed);
    aimed = target ? aimed + 1 : 0;
    const duel: Leg | undefined =
      target && target !== planned.dir ? { action: "stand", dir: target } : undefined;
    const wanted = whim ?? duel ?? planned;
    const leg = tick < boldTick ? wanted : evade(state, sight, self, wanted, canFire);
    if (leg !== wanted && (dodged += randomBelow(random, 3)) > DODGING_TICKS)
      [dodged, boldTick] = [0, tick + BOLD_TICKS];
    const move = leg.action === "drive" || leg.dir !== self.dir ? leg.dir : undefined;
    if (!canFire) return { move };

    const pose = self.stunTicks > 0 ? self : turned(self, leg.dir);
    const gap = gapToRival(state, sight, pose, speed);
    const fights =
      (gap < Infinity && (gap >= DUEL_RANGE || aimed > reactionTicks * AIMING_SHARE)) ||
      uncancelled(state, sight.bullets).some((bullet) => meets(state, muzzleOf(pose), bullet));
    const works =
      pose.dir === planned.dir &&
      (aimAt(route, place) === pose.dir || digsAhead(route, place, pose.dir, team));
    if (!(fights || works) || !isSafeShot(state, self, pose, gap)) return { move };

    clickTick = tick + Math.max(CLICK_TICKS, reactionTicks) + randomBelow(random, 4);
    // Digging takes time, and is no jam.
    if (!fights) movedTick = Math.min(tick, movedTick + 15);
    return { move, fire: true };
  };
}

/** The way to face to hit a rival who is near and in the open. */
function targetOf(state: TankState, sight: Sight, self: Tank, speed: number): Direction | undefined {
  const side = clockwise(self.dir);
  return [self.dir, side, opposite(side), opposite(self.dir)].find(
    (dir) => gapToRival(state, sight, turned(self, dir), speed) < DUEL_RANGE,
  );
}

function legOf(route: Route, self: Tank, team: Team): Leg {
  const place = placeOf(self);
  const way = wayOn(route, place, self.dir, team);
  return way ? { action: "drive", dir: way } : { action: "stand", dir: aimAt(route, place) ?? self.dir };
}
