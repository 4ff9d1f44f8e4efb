import { expect, test } from "vitest";
import {
  canStep,
  LONGEST_HISTORY,
  MOST_UNDOS,
  currentVersion,
  addVersion,
  stepThrough,
} from "../../../src/engine/editing/undo-history.ts";

const historyOf = (first, ...later) => later.reduce(addVersion, { versions: [first], at: 0 });

/** Every version that is passed on the way to one end. */
function walk(history, step) {
  return [currentVersion(history), ...(canStep(history, step) ? walk(stepThrough(history, step), step) : [])];
}

test("undo goes back to the first version, and redo on to the last", () => {
  const history = historyOf("a", "b", "c");
  expect(walk(history, -1)).toEqual(["c", "b", "a"]);
  expect(walk(stepThrough(stepThrough(history, -1), -1), 1)).toEqual(["a", "b", "c"]);
});

test("a step past either end changes nothing", () => {
  const history = historyOf("a");
  for (const step of [-1, 1]) expect(stepThrough(history, step)).toBe(history);
});

test("a new version drops what had been undone", () => {
  const history = addVersion(stepThrough(historyOf("a", "b", "c"), -1), "d");
  expect([walk(history, -1), canStep(history, 1)]).toEqual([["d", "b", "a"], false]);
});

test("a stroke that changes nothing is no step, and keeps what can be redone", () => {
  expect(walk(addVersion(stepThrough(historyOf("a", "b"), -1), "a"), 1)).toEqual(["a", "b"]);
});

test("only the oldest versions are forgotten", () => {
  const versions = Array.from({ length: MOST_UNDOS + 10 }, (_, index) => String(index));
  expect(walk(historyOf(...versions), -1)).toEqual(versions.slice(9).reverse());
});

test("long versions are forgotten sooner, but one step can always be undone", () => {
  const lettersKept = (length) =>
    walk(historyOf(...[..."abcdef"].map((letter) => letter.repeat(length))), -1).map(([letter]) => letter);
  expect(lettersKept(LONGEST_HISTORY / 4)).toEqual([..."fedc"]);
  expect(lettersKept(LONGEST_HISTORY)).toEqual([..."fe"]);
});
