import { afterEach, expect, test, vi } from "vitest";
import { DefenceSaves } from "../../src/app/defence/saves.ts";

const KEY = "brick-and-steel.defence";

function open(items) {
  const notices = [];
  vi.stubGlobal("localStorage", {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => (items[key] = text),
    removeItem: (key) => Reflect.deleteProperty(items, key),
  });
  return { saves: new DefenceSaves({ add: (text) => notices.push(text) }), notices };
}

afterEach(() => vi.unstubAllGlobals());

test("a save of version 1 opens whole", () => {
  const { saves } = open({ [KEY]: '{"stars":{"1":3,"2":1},"bestWaves":{"1":17},"version":1}' });
  expect(saves.progress).toEqual({ stars: { 1: 3, 2: 1 }, bestWaves: { 1: 17 } });
});

test("two tabs keep the best of each other's records", () => {
  const items = {};
  const [one, other] = [open(items).saves, open(items).saves];
  one.earn("stars", 1, 3);
  other.earn("stars", 1, 1);
  other.earn("stars", 2, 2);
  one.earn("bestWaves", 1, 9);
  expect(open(items).saves.progress).toEqual({ stars: { 1: 3, 2: 2 }, bestWaves: { 1: 9 } });
});

test.each([
  ["{", "damaged"],
  ['{"version":1,"stars":7}', "damaged"],
  ['{"version":2,"stars":{},"bestWaves":{}}', "newer version"],
])("%s is set aside as %s", (text, cause) => {
  const items = { [KEY]: text };
  const { saves, notices } = open(items);
  saves.earn("stars", 1, 2);
  expect(Object.values(items)).toContain(text);
  expect([saves.progress.stars, notices]).toEqual([{ 1: 2 }, [expect.stringContaining(cause)]]);
});

test("with storage full, a damaged save stays where it is, and stars hold for the visit", () => {
  const items = Object.freeze({ [KEY]: "{" });
  const { saves, notices } = open(items);
  saves.earn("stars", 1, 2);
  expect([saves.progress.stars, notices]).toEqual([
    { 1: 2 },
    [expect.stringContaining("will not let the game save")],
  ]);
});
