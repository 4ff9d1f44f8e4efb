import { pick, type Random, randomBelow } from "../../../engine/core/random.ts";
import type { Noun } from "../words/en/stage-titles.ts";
import { blockAt, putIfEmpty, type Sketch } from "./sketch.ts";

/** A family of stages. It draws all but the base's yard, and says what it has drawn. */
export type Layout = (random: Random) => { readonly sketch: Sketch; readonly noun: Noun };

/** From `least` to `most`, both included. */
export function between(random: Random, least: number, most: number): number {
  return least + randomBelow(random, most - least + 1);
}

/** One symbol of a string. A symbol that is there twice comes twice as often. */
export function oneOf(random: Random, blocks: string): string {
  return pick(random, Array.from(blocks));
}

/** Whether one of the four blocks that share a side with this one is of this kind. */
export function touches(sketch: Sketch, column: number, row: number, block: string): boolean {
  return [-1, 1].some(
    (step) => blockAt(sketch, column + step, row) === block || blockAt(sketch, column, row + step) === block,
  );
}

/** Fills what is empty in a wedge of the left corner of this row, opening up or down. */
export function fillCorner(sketch: Sketch, row: number, down: 1 | -1, size: number, block: string): void {
  for (let depth = 0; depth < size; depth++) {
    for (let column = 0; column < size - depth; column++)
      putIfEmpty(sketch, column, row + depth * down, block);
  }
}
