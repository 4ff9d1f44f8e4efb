import fc from "fast-check";
import { expect, test } from "vitest";
import { hashOf } from "../../../src/engine/core/hash.ts";

test("equal data has one hash, of sixteen hex digits", () => {
  for (let x = 0; x < 100; x++) {
    expect(hashOf({ tanks: [{ x }] })).toMatch(/^[0-9a-f]{16}$/);
    expect(hashOf({ tanks: [{ x }] })).toBe(hashOf({ tanks: [{ x }] }));
  }
});

test("a change to any one cell of a field changes the hash", () => {
  const field = Array(676).fill(0);
  const hashes = field.flatMap((_, index) => [1, 2, 3].map((cell) => hashOf(field.with(index, cell))));
  expect(new Set([hashOf(field), ...hashes]).size).toBe(1 + 676 * 3);
});

test("order, nesting and type all count", () => {
  const lookalikes = [[1, 2], [2, 1], [12], [[1], 2], ["1", 2], { 1: 2 }];
  expect(new Set(lookalikes.map(hashOf)).size).toBe(lookalikes.length);
});

test("the order of keys makes no difference", () => {
  expect(hashOf({ a: 1, b: [{ c: 2, d: 3 }] })).toBe(hashOf({ b: [{ d: 3, c: 2 }], a: 1 }));
});

/** The definition. Released hashes, checksums and stored ids all rest on it. */
function plainHashOf(data) {
  const text = JSON.stringify(data, (_, value) =>
    typeof value !== "object" || value === null || Array.isArray(value)
      ? value
      : Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1))),
  );
  let [first, second] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    first = Math.imul(first ^ text.charCodeAt(index), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(index), 0x5bd1e995);
    second ^= second >>> 15;
  }
  return [first, second].map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

test("any data has the hash of its JSON in key order", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary", maxLength: 5 }),
    fc.constantFrom("a", "b", "0", "9", "10", "-1", "", '"', "\\", "\n", "\ud800", "__proto__", "toJSON"),
  );
  const values = [
    ...[text, fc.integer({ min: -2, max: 120 }), fc.maxSafeInteger(), fc.integer(), fc.double()],
    fc.constantFrom(null, undefined, true, false, -0, 2 ** 30 - 1, 2 ** 30, Symbol(), plainHashOf),
  ];
  const kinds = { withDate: true, withMap: true, withTypedArray: true, withSparseArray: true };
  const data = fc.anything({ key: text, values, maxDepth: 3, withNullPrototype: true, ...kinds });
  // Anything unusual sends the whole the slow way, so most of this is as plain as a state.
  const word = fc.constantFrom("a", "b", "0", "9", "10", "", "up", "a name of more than 16", "toJSON");
  const cells = fc.array(fc.nat(15), { minLength: 60, maxLength: 70 });
  const nearlyCells = fc.tuple(cells, fc.constantFrom(16, -1, 0.5, "1", null)).map((list) => list.flat());
  const scalars = [
    word,
    fc.nat(20),
    fc.nat(20_000),
    fc.double(),
    fc.constantFrom(null, undefined, true, false, -0),
  ];
  const plain = fc.anything({ key: word, values: [...scalars, cells, nearlyCells], maxDepth: 3 });
  fc.assert(
    fc.property(fc.oneof(plain, plain, data), (item) => hashOf([item]) === plainHashOf([item])),
    { seed: 1, numRuns: 1500 },
  );
});

test("so has data of every length round the end of the buffer, and far longer", () => {
  const tail = [
    { key: [15, 15, 2 ** 29, {}, []], text: "plain" },
    -0.5,
    [[[[[[1]]]]]],
    { "a key that just fits a label": -1.2345678901234567e-123 },
    Array(64).fill(12),
  ];
  for (const length of [...Array.from({ length: 80 }, (_, index) => 0x1_0000 - 5 * index), 200_000]) {
    const data = ["x".repeat(length), ...tail];
    expect(hashOf(data)).toBe(plainHashOf(data));
  }
  const many = Array.from({ length: 30_000 }, (_, index) =>
    index % 100 ? index % 17 : { [index + "k"]: index },
  );
  expect(hashOf(many)).toBe(plainHashOf(many));
});
