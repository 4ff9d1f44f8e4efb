import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { rowsOf } from "../../../src/tanks/sim/symbols.ts";
import { CAMPAIGN, campaignStage } from "../../../src/tanks/stages/campaign.ts";
import { parseStage } from "../../../src/tanks/stages/stage-text.ts";

const ENEMY_ENTRIES = ["0,0", "12,0", "24,0"];
const PLAYER_ENTRIES = ["8,24", "16,24"];

/** Every place that a tank can reach from `start`, if it shoots its way through brick. */
function reachable(rows, start) {
  const isBase = (column, row) => row >= 24 && (column === 12 || column === 13);
  const isOpen = (column, row) => /[.#%-]/.test(rows[row]?.[column] ?? "") && !isBase(column, row);
  const fits = (x, y) => isOpen(x, y) && isOpen(x + 1, y) && isOpen(x, y + 1) && isOpen(x + 1, y + 1);
  const places = new Set([start]);
  for (const place of places) {
    const [x, y] = place.split(",").map(Number);
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ])
      if (fits(...next)) places.add(String(next));
  }
  return [...places];
}

test("the stages are the files in levels/tanks, numbered from 1 in the order of their names", () => {
  const folder = new URL("../../../levels/tanks/", import.meta.url);
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".txt"))
    .sort();
  expect(CAMPAIGN).toHaveLength(files.length);
  files.forEach((name, index) => {
    expect(campaignStage(index + 1)).toEqual(parseStage(readFileSync(new URL(name, folder), "utf8")));
  });
});

test("between them they use every terrain", () => {
  expect(new Set(CAMPAIGN.flatMap(({ cells }) => rowsOf(cells)).join(""))).toEqual(new Set(".#@~%-"));
});

test("each has a name and a layout of its own", () => {
  expect(new Set(CAMPAIGN.map(({ name }) => name).filter(Boolean)).size).toBe(CAMPAIGN.length);
  expect(new Set(CAMPAIGN.map(({ cells }) => cells.join(""))).size).toBe(CAMPAIGN.length);
});

describe.each(CAMPAIGN.map(({ name, cells }) => [name, rowsOf(cells)]))("%s", (_, rows) => {
  test.each(ENEMY_ENTRIES)(
    "the entry at %s leads to both players without crossing steel or water",
    (entry) => {
      expect(reachable(rows, entry)).toEqual(expect.arrayContaining(PLAYER_ENTRIES));
    },
  );

  test("the base has a wall all round", () => {
    expect(
      rows
        .slice(23)
        .map((row) => row.slice(11, 15))
        .join(" "),
    ).toMatch(/^[#@]{4}( [#@]\.\.[#@]){2}$/);
  });
});
