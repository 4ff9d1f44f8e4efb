import fc from "fast-check";
import { expect, test } from "vitest";
import { scaleMarks } from "../../../../src/games/defence/editor/waves/scale-marks.ts";

test.each([
  [1, [1]],
  [9, [5]],
  [390, [100, 200, 300]],
  [400, [200, 400]],
  [18_500.5, [5000, 10_000, 15_000]],
  [99_999, [50_000]],
])("a scale up to %d is marked at %j", (top, marks) => {
  expect(scaleMarks(top)).toEqual(marks);
});

test("any scale has one to three marks, and the last is in its upper half", () => {
  const property = fc.property(fc.double({ min: 1, max: 1e15, noNaN: true }), (top) => {
    const marks = scaleMarks(top);
    expect([1, 2, 3]).toContain(marks.length);
    expect(marks.at(-1)).toBeGreaterThan(top / 2);
    expect(marks.at(-1)).toBeLessThanOrEqual(top);
  });
  fc.assert(property, { seed: 1985, numRuns: 300 });
});
