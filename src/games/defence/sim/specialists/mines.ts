import { caughtBy, hurt, isExposed } from "../damage.ts";
import { bestEnemyNear, fillEnemyGrid } from "../enemy-grid.ts";
import { type DefenceEvent, located } from "../events.ts";
import { UNIT } from "../map.ts";
import { canReach } from "../reach.ts";
import { travel } from "../route.ts";
import { isWithin, type Spot } from "../spot.ts";
import { rangeOf } from "../guns.ts";
import {
  type DefenceSetup,
  type DefenceState,
  type Enemy,
  type Mine,
  roadsOf,
  type Shot,
  type Tower,
} from "../state.ts";
import { JOBS } from "./table.ts";

/** Even a Raider cannot cross a trigger in this time. */
const EVERY_TICKS = 5;
const SPACING = 60 * UNIT;

const knownSpots = new WeakMap<DefenceSetup, (readonly Spot[] | undefined)[]>();

const isFrom = ({ fromX, fromY }: Mine, { x, y }: Spot): boolean => fromX === x && fromY === y;

/** The free piece of road that is nearest to the start, unless the tower has laid all its mines. */
export function spotForMine(state: DefenceState, tower: Tower): Spot | undefined {
  const mines = state.mines ?? [];
  if (mines.filter((mine) => isFrom(mine, tower)).length >= JOBS.miner.mostMines) return undefined;
  return spotsInRange(state, tower).find((spot) => !mines.some((mine) => isWithin(mine, SPACING / 2, spot)));
}

/** An idle Miner asks again and again, and a road can have thousands of spots. A slot's never change. */
function spotsInRange(state: DefenceState, tower: Tower): readonly Spot[] {
  const bySlot = knownSpots.get(state.setup) ?? [];
  knownSpots.set(state.setup, bySlot);
  return (bySlot[tower.slot] ??= findSpots(state, tower));
}

function findSpots(state: DefenceState, tower: Tower): Spot[] {
  const range = rangeOf(state.setup.rules, tower) * UNIT;
  const spots: Spot[] = [];
  const walks = roadsOf(state).map((road) => ({ road, distance: 0, leg: 0, x: 0, y: 0 }));
  const isOnItsWay = ({ road, distance }: (typeof walks)[number]): boolean => distance < road.length;
  while (walks.some(isOnItsWay)) {
    for (const walk of walks.filter(isOnItsWay)) {
      travel(walk, walk.road, SPACING);
      if (isWithin(tower, range, walk)) spots.push({ x: walk.x, y: walk.y });
    }
  }
  return spots;
}

export function layMine(
  state: DefenceState,
  { kind, fromX, fromY, x, y }: Shot,
  events: DefenceEvent[],
): void {
  const mine = { kind, fromX, fromY, x, y };
  if (!state.towers.some((tower) => tower.specialist === "miner" && isFrom(mine, tower))) return;
  (state.mines ??= []).push(mine);
  events.push({ type: "mineLaid", ...located(state.tick, mine) });
}

export function removeMinesOf(state: DefenceState, tower: Tower): void {
  state.mines &&= state.mines.filter((mine) => !isFrom(mine, tower));
}

export function triggerMines(state: DefenceState, events: DefenceEvent[]): void {
  if (!state.mines?.length || state.tick % EVERY_TICKS !== 0) return;
  const { trigger, damage, splash } = JOBS.miner;
  const reach = trigger * UNIT;
  fillEnemyGrid(state.enemies);
  state.mines = state.mines.filter((mine) => {
    const rank = (enemy: Enemy): number =>
      canReach("ground", mine, reach, enemy) && isExposed(enemy) ? 0 : Infinity;
    if (!bestEnemyNear(mine, reach, rank, false)) return true;
    events.push({ type: "mineBlew", ...located(state.tick, mine) });
    const hit = { source: mine, damage, deals: "blast", pierces: false } as const;
    for (const enemy of caughtBy(state, "ground", mine, splash * UNIT)) hurt(state, enemy, hit, events);
    return false;
  });
}
