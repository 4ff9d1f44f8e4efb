import { expect, test } from "vitest";
import { generateStage } from "../../../../src/games/tanks/generator/generate.ts";
import { rowsOf } from "../../../../src/games/tanks/sim/symbols.ts";
import { flawsOf } from "../../../../src/games/tanks/stages/checks.ts";
import { formatStage, parseStage } from "../../../../src/games/tanks/stages/stage-text.ts";
import { names } from "../../../../src/games/tanks/words/en/stage-titles.ts";

const SEEDS = [
  0,
  -1,
  2 ** 31,
  ...Array.from({ length: 600 }, (_, index) => Math.imul(index + 1, 0x2545f491)),
];
const MADE = SEEDS.map((seed) => ({ seed, ...generateStage(seed) })).map((made) => ({
  ...made,
  rows: rowsOf(made.stage.cells),
}));

const ENEMY_ENTRIES = ["0,0", "12,0", "24,0"];
const PLAYER_ENTRIES = ["4,24", "8,24", "16,24", "20,24"];
/** Where a tank touches the base: above it, and on either side. */
const AT_THE_BASE = ["12,22", "10,24", "14,24"];

const under = (rows, x, y) => (rows[y]?.slice(x, x + 2) ?? "") + (rows[y + 1]?.slice(x, x + 2) ?? "");

/** Where a tank of two cells by two can get to, if it shoots its way through brick. */
function placesReached(rows, start) {
  const reached = new Set([start]);
  for (const place of reached) {
    const [x, y] = place.split(",").map(Number);
    for (const [toX, toY] of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ]) {
      const isOnBase = toY > 22 && toX > 10 && toX < 14;
      if (toX >= 0 && !isOnBase && /^[.#%-]{4}$/.test(under(rows, toX, toY))) reached.add(`${toX},${toY}`);
    }
  }
  return reached;
}

function faultsOf(rows) {
  // A tank can drive back the way it came, so what one entry reaches, all that it reaches do.
  const reached = placesReached(rows, ENEMY_ENTRIES[0]);
  const entries = [...ENEMY_ENTRIES, ...PLAYER_ENTRIES];
  const wall = rows.slice(23).map((row) => row.slice(11, 15));
  return [
    ...[...entries, ...AT_THE_BASE].filter((place) => !reached.has(place)).map((place) => `cut off ${place}`),
    ...entries
      .filter((place) => under(rows, ...place.split(",").map(Number)) !== "....")
      .map((place) => `filled ${place}`),
    ...(wall.join(" ") === "#### #..# #..#" ? [] : ["open base"]),
    ...(rows.some((row) => row[12] === "@" && row[13] === "@") ? [] : ["no steel above the base"]),
  ];
}

test("every entry reaches the base and all four players' entries, and the base is walled", () => {
  expect(MADE.flatMap(({ seed, rows }) => faultsOf(rows).map((fault) => `${seed}: ${fault}`))).toEqual([]);
});

test("that check finds a river with no bridge, a gap too narrow for a tank, and a hole in the wall", () => {
  const { rows } = MADE[0];
  expect(faultsOf(rows.with(10, "~".repeat(26)))).toContain("cut off 4,24");
  expect(faultsOf(rows.with(10, "@.".repeat(13)))).toContain("cut off 12,22");
  expect(faultsOf(rows.with(23, ".".repeat(26)))).toEqual(["open base"]);
});

test("the editor finds no flaw in one, and stage text keeps it whole", () => {
  for (const { stage } of MADE.slice(0, 60)) {
    expect(flawsOf(stage.cells)).toEqual([]);
    expect(parseStage(formatStage(stage))).toEqual(stage);
  }
});

test("a seed always gives the same stage, and other seeds give others", () => {
  expect(generateStage(MADE[9].seed).stage).toEqual(MADE[9].stage);
  expect(new Set(MADE.map(({ rows }) => rows.join(""))).size).toBeGreaterThan(0.98 * MADE.length);
});

test("every kind of layout comes up, in every world", () => {
  expect(new Set(MADE.map(({ title }) => title.noun))).toEqual(new Set(Object.keys(names.nouns)));
  expect(new Set(MADE.map(({ stage }) => stage.world)).size).toBe(7);
});
