import { Vector3 } from "three";
import { type Rgb, rgb } from "../../../../engine/render/colour.ts";
import type { DamageKind } from "../../sim/rules.ts";
import type { DefenceState } from "../../sim/state.ts";
import type { Billboards } from "../billboards.ts";
import type { FieldParts } from "../field-parts.ts";

interface Sign {
  readonly colour: Rgb;
  /** A `#` is a dot. */
  readonly dots: readonly string[];
}

// prettier-ignore
export const DAMAGE_SIGNS: Readonly<Record<DamageKind, Sign>> = {
  bullet: { colour: rgb("#ffe08a"), dots: ["...#...", "..###..", "..###..", "..###..", "..###..", ".......", ".#####."] },
  blast:  { colour: rgb("#ffa25e"), dots: ["....#.#", "...#...", ".####..", "######.", "######.", "######.", ".####.."] },
  cold:   { colour: rgb("#9fe6ff"), dots: ["...#...", ".#.#.#.", "..###..", "###.###", "..###..", ".#.#.#.", "...#..."] },
  beam:   { colour: rgb("#cdb0ff"), dots: [".......", "....#..", ".....#.", "#######", ".....#.", "....#..", "......."] },
  fire:   { colour: rgb("#ff8a70"), dots: ["...#...", "...##..", ".#.###.", ".#####.", "###.###", "##...##", ".##.##."] },
  shock:  { colour: rgb("#fff45c"), dots: ["...###.", "..###..", ".###...", ".#####.", "...##..", "..##...", "..#...."] },
};

const DOT = 0.1;
const SIZE = 7;
const [RIM, BACK] = [rgb("#f4f6fa"), rgb("#0d0b12")];
/** The rows of a shield's outline in dots, each by its half width, its bottom and its height. */
const SHIELD_ROWS = [
  [4.5, 3, 8],
  [3.5, 2, 1],
  [2, 1, 1],
] as const;
/** Above the middle of a health bar. */
const CLEARANCE = 0.2;
const MOST = 30;

const above = new Vector3();

/** Over each enemy that has adapted, a small shield with the sign of the damage that it resists. */
export function drawResistances(
  { billboards, enemies }: FieldParts,
  state: DefenceState,
  blend: number,
  time: number,
  tilt: number,
): void {
  let count = 0;
  for (const enemy of state.enemies) {
    const resists = enemy.status?.adaptation?.resists;
    if (!resists || enemy.status?.inTunnel) continue;
    if (count++ === MOST) return;
    drawSign(billboards, enemies.placeAbove(enemy, blend, time, tilt, above), DAMAGE_SIGNS[resists]);
  }
}

function drawSign(billboards: Billboards, at: Vector3, { colour, dots }: Sign): void {
  const block = (left: number, bottom: number, width: number, height: number): void =>
    billboards.rectangle(at, left * DOT, CLEARANCE + bottom * DOT, width * DOT, height * DOT);
  for (const rim of [0.7, 0]) {
    billboards.paint(rim ? RIM : BACK);
    for (const [half, bottom, height] of SHIELD_ROWS)
      block(-half - rim, bottom - rim, 2 * (half + rim), height + 2 * rim);
  }
  billboards.paint(colour);
  dots.forEach((row, down) => {
    for (const { index, 0: run } of row.matchAll(/#+/g)) block(index - SIZE / 2, 9 - down, run.length, 1);
  });
}
