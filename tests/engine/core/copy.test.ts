import fc from "fast-check";
import { expect, test } from "vitest";
import { copyOf, withOtherFields } from "../../../src/engine/core/copy.ts";
import { objectsIn } from "../../support/objects-in.ts";

const key = fc.constantFrom("a", "b", "c", "7");
const data = fc.anything({
  key,
  values: [fc.integer(), fc.string(), fc.constantFrom(null, undefined, true)],
});

function expectSeparateCopy(copy, original) {
  expect(copy).toStrictEqual(original);
  const originals = new Set(objectsIn(original));
  expect(objectsIn(copy).filter((each) => originals.has(each))).toEqual([]);
}

test("a copy equals its original and shares nothing with it", () =>
  fc.assert(
    fc.property(data, (original) => expectSeparateCopy(copyOf(original), original)),
    { seed: 1 },
  ));

test("a copy that names some fields gets the others too", () =>
  fc.assert(
    fc.property(fc.dictionary(key, data, { noNullPrototype: true }), (others) => {
      const original = { named: 1, ...others };
      expectSeparateCopy(withOtherFields(original, { named: 1 }), original);
    }),
    { seed: 2 },
  ));
