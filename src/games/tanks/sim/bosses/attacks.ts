// Each attack marks the ground, in one wave or several. `hazards.ts` says what then happens there.
import { randomBelow } from "../../../../engine/core/random.ts";
import { type Direction, DIRECTIONS, isVertical, opposite, stepX, stepY } from "../direction.ts";
import { BASE, CELL, Cell, GRID, isInside, type Point, TANK } from "../field.ts";
import { gapToTerrain } from "../movement/sweep.ts";
import type { TankState } from "../state.ts";
import { type Area, centreOf, grown, overlaps, squareAround, squareAt, stripFrom } from "./area.ts";
import { BOSS_SIZE, bodyOf, type Boss, type BossHazardKind, turnedBy } from "./boss.ts";
import { targetOf, targetsOf, wayTo } from "./driving.ts";
import { onGrid, roomInRange, withinRange } from "./ground.ts";
import type { AttackName } from "./table.ts";

export interface Mark extends Area {
  readonly kind: BossHazardKind;
  readonly dir: Direction;
  /** Added to the phase's warning. */
  readonly delayTicks: number;
}

interface Attack {
  readonly waves: number;
  readonly gapTicks: number;
  readonly mark: (state: TankState, boss: Boss, wave: number) => Mark[];
}

const BLAST = 3 * CELL;
const LONGEST_CHARGE = 13 * CELL;
const SWEEP = 7 * CELL;
const QUAKE_REACH = 3 * CELL;
const SIEGE_TICKS = 400;
/** A carrier launches no more while this many enemies are on the field. */
const MOST_ESCORTS = 3;
/** The base with its wall. Nothing but a siege is ever aimed there. */
const FORT: Area = {
  x: (BASE.column - 1) * CELL,
  y: (BASE.row - 1) * CELL,
  width: 4 * CELL,
  height: 3 * CELL,
};

export const ATTACKS: Record<AttackName, Attack> = {
  charge: once((_, boss) => {
    const length = Math.min(LONGEST_CHARGE, roomInRange(boss, boss.dir));
    return [mark("charge", stripFrom(bodyOf(boss), boss.dir, BOSS_SIZE, length + CELL / 2), boss.dir)];
  }),
  quake: once((_, boss) => [mark("quake", grown(bodyOf(boss), QUAKE_REACH), boss.dir, 16)]),
  barrage: {
    waves: 5,
    gapTicks: 26,
    mark: (state, _, wave) => halfOfTargets(state, wave).flatMap((at) => blast("shell", at)),
  },
  carpet: once((state, boss) => {
    const { x, y } = targetOf(state, boss);
    const [east, south] = [stepX(boss.dir) * BLAST, stepY(boss.dir) * BLAST];
    return [-2, -1, 0, 1, 2].flatMap((nth) =>
      blast("shell", { x: x + nth * east, y: y + nth * south }, 6 * (nth + 2)),
    );
  }),
  // Its middle is safe until the ring has burst, and is then struck too.
  ring: {
    waves: 2,
    gapTicks: 44,
    mark(state, boss, wave) {
      const { x, y } = targetOf(state, boss);
      if (wave > 0) return blast("shell", { x, y });
      return [-BLAST, 0, BLAST].flatMap((down) =>
        [-BLAST, 0, BLAST].flatMap((across) =>
          across || down ? blast("shell", { x: x + across, y: y + down }) : [],
        ),
      );
    },
  },
  beam: once((state, boss) => [mark("beam", beamOf(state, boss, boss.dir), boss.dir)]),
  cross: once((state, boss) => DIRECTIONS.map((dir) => mark("beam", beamOf(state, boss, dir), dir))),
  sweep: once((state, boss) => {
    const [target, centre] = [targetOf(state, boss), centreOf(bodyOf(boss))];
    const [onward, aside] = isVertical(boss.dir)
      ? (["right", target.x - centre.x] as const)
      : (["down", target.y - centre.y] as const);
    let dir = aside >= 0 ? onward : opposite(onward);
    if (roomInRange(boss, dir) < TANK) dir = opposite(dir);
    const way = Math.min(SWEEP, roomInRange(boss, dir));
    const shift = (stepX(dir) + stepY(dir)) * (way >> 1);
    const swept = stripFrom(bodyOf(boss), boss.dir, TANK + 2 * (way >> 1), toEdge(boss, boss.dir), shift);
    return [mark("sweep", swept, dir)];
  }),
  salvo: { waves: 2, gapTicks: 34, mark: (_, boss, wave) => guns(boss, [boss.dir], wave) },
  broadside: {
    waves: 4,
    gapTicks: 30,
    mark: (_, boss, wave) => guns(boss, [turnedBy(boss.dir, 1), turnedBy(boss.dir, 3)], wave),
  },
  starburst: { waves: 2, gapTicks: 30, mark: (_, boss, wave) => guns(boss, DIRECTIONS, wave) },
  launch: once(({ enemiesLeft }, boss) =>
    [1, 3]
      .slice(0, Math.max(Math.min(boss.cargo, MOST_ESCORTS - enemiesLeft), 0))
      .map((quarters) => turnedBy(boss.dir, quarters))
      .map((dir) => mark("drop", stripFrom(bodyOf(withinRange(boss)), dir, TANK, TANK), dir)),
  ),
  pour: {
    waves: 3,
    gapTicks: 36,
    mark: (state, _, wave) => halfOfTargets(state, wave).flatMap((at) => blast("pool", at)),
  },
  // It comes up under the first mark that is clear, and each phase adds a false one.
  ambush: once((state, boss) => {
    const target = targetOf(state, boss);
    const first = randomBelow(state.random, 4);
    const marks = [0, 2, 1].slice(0, boss.phase + 1).map((quarters) => {
      const dir = turnedBy("up", first + quarters);
      const [x, y] = [target.x + stepX(dir) * 6 * CELL, target.y + stepY(dir) * 6 * CELL];
      return { x, y };
    });
    return [...marks, target].map(({ x, y }) =>
      mark("ambush", bodyOf(withinRange({ x: x - BOSS_SIZE / 2, y: y - BOSS_SIZE / 2 })), boss.dir, 24),
    );
  }),
  siege: once(() => [mark("siege", FORT, "down", SIEGE_TICKS)]),
};

/** Turns the boss for an attack. A broadside needs its flank to the target, and all else its front. */
export function aim(state: TankState, boss: Boss, attack: AttackName): void {
  const way = wayTo(boss, targetOf(state, boss));
  if (attack !== "broadside") boss.dir = way;
  else if (isVertical(way) === isVertical(boss.dir)) boss.dir = turnedBy(way, 1);
}

/** A beam burns through brick. Steel stops it, and it ends short of the base's wall. */
export function beamOf({ cells }: TankState, boss: Boss, dir: Direction): Area {
  const { x, y } = stripFrom(bodyOf(boss), dir, TANK, TANK);
  const [fromX, fromY] = [x - stepX(dir) * TANK, y - stepY(dir) * TANK];
  const length = gapToTerrain(cells, (cell) => cell === Cell.steel, fromX, fromY, TANK, dir, GRID * CELL);
  const beam = stripFrom(bodyOf(boss), dir, TANK, length);
  return overlaps(beam, FORT) ? { ...beam, height: FORT.y - beam.y } : beam;
}

/** Every other player, by turns. Marks on a whole party at once would leave no ground to run to. */
function halfOfTargets(state: TankState, wave: number): Point[] {
  const targets = targetsOf(state);
  return targets.filter((_, index) => targets.length === 1 || (index + wave) % 2 === 0);
}

function once(marks: Attack["mark"]): Attack {
  return { waves: 1, gapTicks: 1, mark: marks };
}

function mark(kind: BossHazardKind, area: Area, dir: Direction, delayTicks = 0): Mark {
  return { ...area, kind, dir, delayTicks };
}

function blast(kind: "shell" | "pool", { x, y }: Point, delayTicks = 0): Mark[] {
  const centre = { x: onGrid(x), y: onGrid(y) };
  const isOnField = isInside(centre.x / CELL, centre.y / CELL) && centre.x > 0 && centre.y > 0;
  if (!isOnField || overlaps(squareAt(centre, 0), FORT)) return [];
  return [mark(kind, squareAround(centre, BLAST), "down", delayTicks)];
}

/** Three guns to a side, then the two between them. A gun that points at the base holds its fire. */
function guns(boss: Boss, sides: readonly Direction[], wave: number): Mark[] {
  const offsets = wave % 2 === 0 ? [-1.75, 0, 1.75] : [-1, 1];
  return sides
    .flatMap((dir) =>
      offsets.map((cells) =>
        mark("gun", stripFrom(bodyOf(boss), dir, CELL / 2, toEdge(boss, dir), cells * CELL), dir),
      ),
    )
    .filter((lane) => !overlaps(lane, FORT));
}

function toEdge({ x, y }: Boss, dir: Direction): number {
  const corner = isVertical(dir) ? y : x;
  return dir === "up" || dir === "left" ? corner : GRID * CELL - BOSS_SIZE - corner;
}
