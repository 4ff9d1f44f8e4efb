import type { Direction } from "../sim/direction.ts";
import { bulletsInFlight } from "../sim/firing.ts";
import { type PlayerInput, type Tank, tankOf, type TankState } from "../sim/state.ts";
import { closeTarget, isWorthFiring } from "./aim.ts";
import { dodge } from "./dodge.ts";
import { type Leg, turned } from "./pose.ts";
import { createPlanner, follow, isDigging } from "./plan.ts";
import { isSafeTurnAndShot } from "./safe-shot.ts";
import { createSight } from "./sight.ts";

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
  const look = createSight(reactionTicks);
  const plan = createPlanner();
  let clickTick = -Infinity;
  let turnTick = -Infinity;

  return (state) => {
    const player = state.players[seat];
    const view = look(state, player?.tankId ?? 0);
    const self = player && tankOf(state, player);
    if (!self || state.ending) return {};

    const spareBullets = state.rules.playerBullets - bulletsInFlight(state, self);
    const canFire = spareBullets > 0 && state.tick - clickTick >= Math.max(CLICK_TICKS, reactionTicks);

    const leg = plan(state, view, self);
    const target = closeTarget(state, view, self);
    let wish: Leg = target ? { action: "stand", dir: target } : follow(self, leg);
    const justTurned = state.tick - turnTick < TURN_TICKS;
    if (justTurned && wish.dir !== self.dir) wish = { action: "stand", dir: self.dir };
    const move = keyFor(self, dodge(state, view, self, wish, canFire));

    const pose = turned(self, move ?? self.dir);
    const fire =
      canFire &&
      (isWorthFiring(state, view, pose, spareBullets) || isDigging(state.cells, pose, leg)) &&
      isSafeTurnAndShot(state.cells, self, pose.dir);

    if (fire) clickTick = state.tick;
    if (pose.dir !== self.dir) turnTick = state.tick;
    return { move, fire };
  };
}

/** To face a new way and stand takes a tap of that key. */
function keyFor(self: Tank, { action, dir }: Leg): Direction | undefined {
  return action === "drive" || dir !== self.dir ? dir : undefined;
}
