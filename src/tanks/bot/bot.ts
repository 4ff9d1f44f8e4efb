import { type Direction, DIRECTIONS, isVertical, stepX, stepY } from "../sim/direction.ts";
import { CELL, Cell, TANK } from "../sim/field.ts";
import { bulletsInFlight } from "../sim/firing.ts";
import { type PlayerInput, type Tank, tankOf, type TankState } from "../sim/state.ts";
import { gapToTerrain } from "../sim/sweep.ts";
import { canParry, closeTarget, gapToTarget } from "./aim.ts";
import { createChart, drawChart } from "./chart.ts";
import { sidestep, ticksToHit } from "./dodge.ts";
import { lineOf, turned } from "./pose.ts";
import { firstLeg, type Leg } from "./route.ts";
import { isSafeTurnAndShot } from "./safe-shot.ts";
import { createSight, type View } from "./sight.ts";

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

const CLICK_TICKS = 8;
const PLAN_TICKS = 10;
const LAST_BULLET_RANGE = 6 * CELL;

export function createBot({ seat = 0, reactionTicks = 0 }: BotOptions = {}): Bot {
  const look = createSight(reactionTicks);
  const chart = createChart();
  let leg: Leg | undefined;
  let planned = -1;
  let planTick = 0;
  let clickTick = -CLICK_TICKS;

  return (state) => {
    const player = state.players[seat];
    const view = look(state, player?.tankId ?? 0);
    const self = player && tankOf(state, player);
    if (!self || state.ending) return {};

    const place = lineOf(self.y) * 32 + lineOf(self.x);
    if (place !== planned || state.tick - planTick >= PLAN_TICKS) {
      drawChart(chart, state, view, self);
      leg = firstLeg(state.cells, chart, self);
      planned = place;
      planTick = state.tick;
    }

    const spare = state.rules.playerBullets - bulletsInFlight(state, self);
    const ready = spare > 0 && state.tick - clickTick >= CLICK_TICKS;
    const target = closeTarget(state, view, self);
    let move = target ? face(self, target) : follow(self, leg);

    if (ticksToHit(state, view, self, move) < Infinity && ticksToHit(state, view, self, move, 6) < Infinity) {
      const parry = ready ? DIRECTIONS.find((dir) => canParry(state, view, turned(self, dir))) : undefined;
      move = parry ? face(self, parry) : sidestep(state, view, self);
    }

    const pose = turned(self, move ?? self.dir);
    const digging =
      leg?.dir === pose.dir &&
      spare > 1 &&
      gapToTerrain(
        state.cells,
        isBrick,
        pose.x,
        pose.y,
        TANK,
        pose.dir,
        leg.action === "drive" ? CELL / 2 : 4 * CELL,
      ) < Infinity;
    const fire =
      ready &&
      (digging ||
        gapToTarget(state, view, pose) < (spare > 1 ? Infinity : LAST_BULLET_RANGE) ||
        canParry(state, view, pose)) &&
      isSafeTurnAndShot(state.cells, self, pose.dir);
    if (fire) clickTick = state.tick;
    return { move, fire };
  };
}

function isBrick(cell: Cell): boolean {
  return cell === Cell.brick;
}

function face(self: Tank, dir: Direction): Direction | undefined {
  return self.dir === dir ? undefined : dir;
}

function follow(self: Tank, leg: Leg | undefined): Direction | undefined {
  if (!leg) return undefined;
  const short =
    (lineOf(self.x) * CELL - self.x) * stepX(self.dir) + (lineOf(self.y) * CELL - self.y) * stepY(self.dir);
  if (self.moving && short > 36 && isVertical(leg.dir) !== isVertical(self.dir)) return self.dir;
  return leg.action === "drive" ? leg.dir : face(self, leg.dir);
}
