import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { readMap } from "../../../src/games/defence/maps/read.ts";
import { createMatch, MapError, parseMap } from "../../../src/sim.ts";
import { PLAIN } from "./scenario.ts";

const CLEAN = readFileSync("levels/defence/04.json", "utf8");

test.each([
  ["a byte-order mark", `\uFEFF${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["a title", `My map [draft 2]\n\n${CLEAN}`],
  ["no-break spaces", CLEAN.replaceAll("  ", "\u00a0 ")],
  ["a code fence", `\`\`\`json\n${CLEAN}\`\`\`\n`],
  ["upper case", CLEAN.toUpperCase().replace("TWIN FORDS", "Twin Fords")],
  ["a trailing comma", CLEAN.replace(/\]\s*\}\s*$/, ",],}")],
  ["comments", `// a {draft}\n${CLEAN.replace("{", "{ // mine\n /* too */")}`],
  ["control and direction marks in its name", CLEAN.replace("Twin Fords", "\\u202eTwin\\n\\u001bFords")],
  ["a field of its author's", CLEAN.replace("{", '{ "author": "me",')],
])("a map with %s reads like a clean one", (_, text) => {
  expect(parseMap(text)).toEqual(parseMap(CLEAN));
});

test("every built-in map passes the checks on a player's own", () => {
  for (const map of MAPS) expect(parseMap(JSON.stringify(map))).toEqual(map);
});

test("a map that was played with a covered slot still opens from its replay", () => {
  expect(readMap({ ...PLAIN, slots: [[1900, 500]] }).slots).toEqual([[1900, 500]]);
});

test("the example in the manual plays", () => {
  const [, text] = /```json\n([^`]+)/.exec(readFileSync("docs/map-format.md", "utf8"));
  const match = createMatch({ game: "defence", stage: parseMap(text), seed: 1 });
  match.step([{ type: "call" }]);
  expect(match.snapshot().enemies).toHaveLength(1);
});

describe("a faulty map gets its field and the cause", () => {
  const waveOf = (group) => ({ waves: [[{ kind: "truck" }], [{ kind: "truck", ...group }]] });
  test.each([
    [{ money: undefined }, "money is missing."],
    [{ money: "100" }, 'money must be a whole number from 0 to 1000000, not "100".'],
    [{ growht: 5 }, "growht does not belong"],
    [{ lives: 1.5 }, "lives must be a whole number from 1 to 999, not 1.5."],
    [{ lives: [5] }, "lives must be a whole number from 1 to 999, not a list."],
    [{ theme: "a\u202eb" }, 'not "a\uFFFDb"'],
    [{ slots: [[1880, 520]] }, "slots[0] lies under the base, at the end of routes[0]."],
    [{ landmarks: [{ kind: "house", at: [510, 600] }] }, "slots[1] lies under landmarks[0]."],
    [
      { features: ["hill", "lamp"].map((kind) => ({ kind, at: [510, 600] })) },
      "slots[1] lies under features[1].",
    ],
    [{ theme: "moon" }, "theme must be one of meadow,"],
    [{ routes: Array(5).fill(PLAIN.routes[0]) }, "routes must be a list of 1 to 4, not 5."],
    [{ routes: [[[0, 0]]] }, "routes[0] must be a list of 2 to 64, not 1."],
    [
      {
        routes: [
          [
            [0, 0],
            [0, 2000],
          ],
        ],
      },
      "routes[0][1][1] must be a whole number from 0 to 1080, not 2000.",
    ],
    [
      {
        routes: [
          [
            [5, 5],
            [5, 5],
          ],
        ],
      },
      "routes[0][1] is the same as the waypoint before it.",
    ],
    [{ slots: [{ x: 1, y: 2 }] }, "slots[0] must be [x, y], not an object."],
    [{ slots: Array(101).fill([0, 0]) }, "slots must be a list of 1 to 100, not 101."],
    [
      {
        slots: [
          [0, 0],
          [30, 30],
        ],
      },
      "slots[1] is within 60 units of slots[0].",
    ],
    [waveOf({ kind: "dragon" }), "waves[1][0].kind must be one of truck,"],
    [waveOf({ cuont: 3 }), "waves[1][0].cuont does not belong"],
    [waveOf({ route: 2 }), "waves[1][0].route names a route that the map lacks: it has 1."],
    [
      { waves: [Array(2).fill({ kind: "mite", count: 600 })] },
      "waves[0] has 1200 enemies; the limit is 1000.",
    ],
  ])("%#: %s", (changes, message) => {
    expect(() => parseMap(JSON.stringify({ ...PLAIN, ...changes }))).toThrow(message);
  });

  test.each([
    ["nothing", "", "not valid JSON"],
    ["a comma too many", '{\n"money": 5,\n,}', "line 3"],
    ["a note that is no comment", '{\n  mine\n"money": 5}', 'unexpected "mine" at line 2, column 3.'],
    ["a bare word under a title", 'My map\r\n{"theme": snow}', 'unexpected "snow" at line 2, column 11.'],
    ["its end missing", '{"money": 5', "its end is missing"],
    ["UTF-16", Buffer.from(CLEAN, "utf16le").toString(), "Save it again as UTF-8"],
    ["deep nesting", `{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, "The map"],
    ["too much", CLEAN.padEnd(500_001), "the limit is 500 kB"],
  ])("%s", (_, text, message) => {
    expect(() => parseMap(text)).toThrow(
      expect.objectContaining({ name: "MapError", message: expect.stringContaining(message) }),
    );
  });

  test("the reader gives the cause as data, and createMatch in English", () => {
    const stage = { ...PLAIN, lives: 0 };
    const fault = {
      kind: "mustBe",
      field: "lives",
      wanted: { kind: "whole", least: 1, most: 999 },
      found: "0",
    };
    expect(() => readMap(stage)).toThrow(expect.objectContaining({ fault }));
    expect(() => createMatch({ game: "defence", stage, seed: 1 })).toThrow(
      new MapError("lives must be a whole number from 1 to 999, not 0."),
    );
    expect(() => createMatch({ game: "defence", stage: "1", seed: 1 })).toThrow(
      'The map must be an object, not "1".',
    );
  });

  test("any edit gives a map that plays, or a MapError", () => {
    const edit = fc.tuple(
      fc.nat(CLEAN.length),
      fc.nat(4),
      fc.string({ unit: fc.constantFrom(...'0129.-,[]"e'), maxLength: 3 }),
    );
    const survives = fc.property(edit, ([at, cut, typed]) => {
      try {
        const match = createMatch({
          game: "defence",
          seed: 1,
          stage: parseMap(CLEAN.slice(0, at) + typed + CLEAN.slice(at + cut)),
        });
        for (let tick = 0; tick < 30; tick++) match.step([{ type: "call" }]);
        return match.snapshot().enemies.every(({ x, y, hp }) => x >= 0 && y >= 0 && hp > 0);
      } catch (error) {
        return error instanceof MapError;
      }
    });
    fc.assert(survives, { seed: 8, numRuns: 300 });
  });
});
