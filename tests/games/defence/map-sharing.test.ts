import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { CHAT_MESSAGE_LENGTH } from "../../../src/engine/replay/write-link.ts";
import { BLANK } from "../../../src/games/defence/editor/draft.ts";
import { MapFiles } from "../../../src/games/defence/library/map-files.ts";
import { mapFragment, mapTextInFragment } from "../../../src/games/defence/library/map-link.ts";
import { isPack, parseOneDraft } from "../../../src/games/defence/library/read-file.ts";
import { mapData, packData, tidyJson } from "../../../src/games/defence/library/write-file.ts";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { parseMap } from "../../../src/games/defence/maps/read.ts";
import { explainMapError } from "../../../src/games/defence/words/faults.ts";
import { PLAIN } from "./scenario.ts";

const linkOf = (bytes) => `#map=${Buffer.from(bytes).toString("base64url")}`;
const faultOf = (fragment) => mapTextInFragment(fragment).catch((error) => error.fault.kind);

async function importOf(text) {
  const [files, refused] = [new MapFiles(), []];
  const file = { source: "Ford.json", from: "Ford.json", bytes: Buffer.from(text), zipped: false };
  await files.read(file, (error) => refused.push(explainMapError(error)), { pause: async () => {} });
  return { found: files.found, refused };
}

test("every built-in map comes back whole from its file, and from a link that fits a chat message", async () => {
  for (const map of MAPS) {
    const [text, fragment] = [tidyJson(mapData(map)), await mapFragment(mapData(map))];
    expect(parseMap(text)).toEqual(map);
    expect(isPack(text)).toBe(false);
    expect(parseMap(await mapTextInFragment(fragment))).toEqual(map);
    expect(fragment.length).toBeLessThan(CHAT_MESSAGE_LENGTH - 200);
  }
});

test("a file is tidy, keeps its notes, and names no later field that the map does not use", () => {
  const map = parseOneDraft(JSON.stringify({ ...PLAIN, notes: "Mine", night: false, features: [] }));
  expect(tidyJson(mapData(map))).toBe(`{
  "notes": "Mine",
  "theme": "meadow",
  "money": 10000,
  "lives": 10,
  "growth": 0,
  "start": 0,
  "break": 8,
  "routes": [[[0, 500], [1900, 500]]],
  "slots": [[500, 400], [500, 600], [1200, 400]],
  "waves": [[{ "kind": "truck", "count": 1 }]]
}
`);
});

test("a link that is cut or changed anywhere is refused, and so is one that is or unpacks too long", async () => {
  const fragment = await mapFragment(mapData(MAPS[1]));
  for (let at = "#map=".length; at < fragment.length - 2; at += 23) {
    const changed = fragment.slice(0, at) + (fragment[at] === "A" ? "B" : "A") + fragment.slice(at + 1);
    expect([await faultOf(fragment.slice(0, at + 2)), await faultOf(changed)]).toEqual([
      "linkDamaged",
      "linkDamaged",
    ]);
  }
  expect(await faultOf(linkOf(Buffer.alloc(40_001)))).toBe("linkTooLong");
  expect(await faultOf(linkOf(deflateSync(Buffer.alloc(2_000_000, " "))))).toBe("linkTooLong");
  await expect(mapFragment({ notes: " ".repeat(500_000) })).rejects.toThrow("linkTooLong");
});

test("a pack's file gives back its name and maps, unfinished ones too, and a bad map costs no other", async () => {
  const maps = [MAPS[12], { ...BLANK, name: "Later" }];
  const { found } = await importOf(tidyJson(packData("Ours", maps)));
  expect(found.map(({ map, pack }) => [map, pack.name])).toEqual(maps.map((map) => [map, "Ours"]));

  const list = await importOf(`My maps\n${JSON.stringify([{ ...PLAIN, money: -1 }, PLAIN, 7])}`);
  expect(list.found).toMatchObject([{ map: { money: PLAIN.money }, pack: { name: "" } }]);
  expect(list.refused).toEqual([
    expect.stringMatching(/^maps\[0\]\.money must be/),
    expect.stringMatching(/^maps\[2\] must be/),
  ]);
  await expect(importOf(JSON.stringify(Array(201).fill(PLAIN)))).rejects.toThrow('"most":200');
});
