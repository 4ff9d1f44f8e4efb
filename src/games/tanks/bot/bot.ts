import type { Direction } from "../sim/direction.ts";
import { spareBullets } from "../sim/combat/firing.ts";
import { isSkidding } from "../sim/control/players.ts";
import { type PlayerInput, type Tank, tankOf, type TankState } from "../sim/state.ts";
import { closeTarget, isWorthFiring } from "./aim.ts";
import { dodge } from "./dodge.ts";
import { laterMoves } from "./later-moves.ts";
import { laterSenses } from "./later-senses.ts";
import { type Leg, ontoGrid, turned } from "./pose.ts";
import { createPlanner, follow, isDigging } from "./plan.ts";
import { isSafeTurnAndShot, isSureHit } from "./safe-shot.ts";
import { createPerception } from "./perception.ts";
import { wantsToBorrow } from "./sharing.ts";
import { isInTheWay, mightStun, partnersOf } from "./teamwork.ts";

/** Call it once a tick, before `step`. It remembers what it saw, so each match needs a new one. */
export type Bot = (state: TankState) => PlayerInput;

export interface BotOptions {
  /** The player that it drives, from 0. */
  readonly seat?: number;
  /** How old its knowledge of enemies and their bullets is. */
  readonly reactionTicks?: number;
}

/** 250 ms. */
export const HUMAN_REACTION_TICKS = 15;

/**
 * The least time between clicks. A slowed bot also waits out its reaction time, which at 250 ms is
 * the pace of a held button.
 */
const CLICK_TICKS = 8;
/** The least time between turns, unless a bullet is coming. */
const TURN_TICKS = 7;

export function createBot({ seat = 0, reactionTicks = 0 }: BotOptions = {}): Bot {
  const perceive = createPerception(reactionTicks);
  const plan = createPlanner();
  let clickTick = -Infinity;
  let turnTick = -Infinity;

  return (state) => {
    const player = state.players[seat];
    if (!player) return {};
    const perception = perceive(state, player);
    if (wantsToBorrow(state, seat)) return { fire: true };
    const self = tankOf(state, player);
    if (!self || self.arrivalTicks > 0 || state.ending?.outcome === "lost") return {};

    const spare = spareBullets(state, player, self);
    const canFire = spare > 0 && state.tick - clickTick >= Math.max(CLICK_TICKS, reactionTicks);
    const partners = partnersOf(state, self);
    const givesWay = partners.some((partner) => isInTheWay(state, partner, self.x, self.y));

    const leg = plan(state, perception, self);
    const charge = perception.threats && laterSenses.get().placeOfCharge(perception.threats);
    const isDefusing = charge !== undefined && leg?.action === "drive";
    const target = givesWay || isDefusing ? undefined : closeTarget(state, perception, self);
    let wanted: Leg = target ? { action: "stand", dir: target } : follow(self, leg);
    if (givesWay && wanted.action === "stand") wanted = ontoGrid(self) ?? wanted;
    const justTurned = state.tick - turnTick < TURN_TICKS;
    if (justTurned && wanted.dir !== self.dir) wanted = { action: "stand", dir: self.dir };
    const escape = state.plan && laterMoves.get().evade(state, perception, self, wanted);
    wanted = escape ?? wanted;
    const canSteer = self.stunTicks === 0 && !isSkidding(state, player, self);
    const move = canSteer ? keyFor(self, dodge(state, perception, self, wanted, canFire)) : undefined;

    const pose = turned(self, move ?? self.dir);
    const fire =
      canFire &&
      (isWorthFiring(state, perception, pose, spare) || isDigging(state, pose, escape ?? leg)) &&
      (isSafeTurnAndShot(state, self, pose.dir) ||
        (pose.dir === self.dir && isSureHit(state, perception, pose))) &&
      !partners.some((partner) => mightStun(state, partner, pose, perception.bulletSpeed));

    if (fire) clickTick = state.tick;
    if (pose.dir !== self.dir) turnTick = state.tick;
    return { move, fire };
  };
}

/** To face a new way and stand takes a tap of that key. */
function keyFor(self: Tank, { action, dir }: Leg): Direction | undefined {
  return action === "drive" || dir !== self.dir ? dir : undefined;
}
