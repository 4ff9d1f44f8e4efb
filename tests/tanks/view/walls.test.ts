import fc from "fast-check";
import { expect, test } from "vitest";
import { Cell, GRID } from "../../../src/tanks/sim/field.ts";
import { Walls } from "../../../src/tanks/view/walls.ts";

function brickField() {
  const cells = Array(GRID * GRID).fill(Cell.brick);
  const walls = new Walls(Cell.brick);
  const update = (index) => walls.updateBlock(cells, (index % GRID) & ~1, Math.floor(index / GRID) & ~1);
  cells.forEach((_, index) => update(index));
  return { cells, update, geometry: walls.layer.geometry, buffer: walls.layer.geometry.attributes.box.data };
}

test("after any changes, the instances cover each brick cell exactly once", () => {
  const changes = fc.array(fc.tuple(fc.nat(4 * GRID), fc.constantFrom(Cell.empty, Cell.brick)), {
    size: "large",
  });
  const property = fc.property(changes, (list) => {
    const { cells, update, geometry, buffer } = brickField();
    for (const [index, cell] of list) {
      cells[index] = cell;
      update(index);
    }
    const covered = Array(GRID * GRID).fill(0);
    for (let slot = 0; slot < geometry.instanceCount; slot++) {
      const [x, z, width, depth] = buffer.array.slice(slot * 4);
      for (let cell = 0; cell < width * depth; cell++)
        covered[(z + Math.floor(cell / width)) * GRID + x + (cell % width)]++;
    }
    expect(covered).toEqual(cells);
  });
  fc.assert(property, { seed: 1985, numRuns: 30 });
});

test("breaking one cell uploads three instances at most", () => {
  const { cells, update, buffer } = brickField();
  buffer.clearUpdateRanges();
  cells[100] = Cell.empty;
  update(100);
  expect(buffer.updateRanges.map(({ count }) => count)).toEqual([4, 4, 4]);
});
