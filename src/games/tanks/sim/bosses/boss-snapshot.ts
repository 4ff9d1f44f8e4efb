import type { Direction } from "../direction.ts";
import { CELL } from "../field.ts";
import { BOSS_SIZE, type Boss, type BossHazardKind, openSidesOf } from "./boss.ts";
import { BOSSES, type BossKind } from "./table.ts";

/** What can be seen of a boss. Each place is a top-left corner, in cells. */
export interface BossSnapshot {
  id: number;
  kind: BossKind;
  x: number;
  y: number;
  size: number;
  dir: Direction;
  hp: number;
  fullHp: number;
  /** From 1 to `phases`. */
  phase: number;
  phases: number;
  doing: Boss["doing"];
  /** While it hides, `x` and `y` are where it was last seen. */
  hidden: boolean;
  /** A shot counts within a cell of the middle of one of these sides. */
  openSides: Direction[];
  /** Marked ground. `strikesIn` is in ticks, and 0 once the attack has begun. */
  hazards: {
    kind: BossHazardKind;
    x: number;
    y: number;
    width: number;
    height: number;
    strikesIn: number;
    endsIn: number;
  }[];
}

export function bossSnapshot(boss: Boss): BossSnapshot {
  const { id, kind, dir, hp, fullHp, doing, hidden } = boss;
  return {
    id,
    kind,
    x: boss.x / CELL,
    y: boss.y / CELL,
    size: BOSS_SIZE / CELL,
    dir,
    hp,
    fullHp,
    phase: boss.phase + 1,
    phases: BOSSES[kind].phases.length,
    doing,
    hidden,
    openSides: [...openSidesOf(boss)],
    hazards: boss.hazards.map(({ kind, x, y, width, height, warningTicks, strikeTicks, ageTicks }) => ({
      kind,
      x: x / CELL,
      y: y / CELL,
      width: width / CELL,
      height: height / CELL,
      strikesIn: Math.max(warningTicks - ageTicks, 0),
      endsIn: warningTicks + strikeTicks - ageTicks,
    })),
  };
}

/** What a replay's checksums cover. */
export function bossFacts({ x, y, dir, hp, doing, hazards }: Boss): (number | string | number[][])[] {
  return [x, y, dir, hp, doing, hazards.map((hazard) => [hazard.x, hazard.y, hazard.ageTicks])];
}
