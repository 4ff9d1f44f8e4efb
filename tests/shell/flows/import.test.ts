import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatPack } from "../../../src/games/tanks/stages/pack-text.ts";
import { cleanName, formatStage, parseStage } from "../../../src/games/tanks/stages/stage-text.ts";
import { PLAIN } from "../../games/defence/scenario.ts";
import { MEADOW, rowsIn, stageFile } from "../../support/files.ts";
import { anyName, AWKWARD_NAMES } from "../../support/names.ts";
import { stored } from "../harness/storage.ts";
import { openTab } from "../harness/tab.ts";

const titles = (tab) => tab.role("listitem").css("b");
const { cells } = parseStage(MEADOW);

test("whatever its names, a pack comes back from its export as a pack of that name", async () => {
  const tab = await openTab();
  for (const [index, name] of [
    ...AWKWARD_NAMES.slice(0, 5),
    ...fc.sample(anyName, { seed: 6, numRuns: 3 }),
  ].entries()) {
    const text = formatPack(name, Array(1 + (index % 2)).fill({ name, cells }));
    await tab.drop("brick-and-steel-some-date.txt", text);
    expect(tab.role("textbox", "Name of the pack")).toHaveValue(cleanName(name));
    await tab.click("Keep");
    expect(tab.snapshot().screen).toBe("pack");
    expect(String((await tab.save("Export")).bytes)).toBe(text);
  }
});

test.each(["", "'Waves': the sea"])("a stage named %j comes back from its export", async (name) => {
  const tab = await openTab();
  await tab.drop("brick-and-steel-some-date.txt", formatStage({ name, cells }));
  await tab.click("Keep");
  await tab.click(/^More about/);
  expect(String((await tab.save("Export")).bytes)).toBe(formatStage({ name, cells }));
});

test("a second drop adds to the preview, and no other file takes its place", async () => {
  const tab = await openTab();
  await tab.dropAll({ 1: stageFile("One"), 2: stageFile("Two") });
  await tab.role("textbox", "Name of the pack").fill("Pair");
  await tab.drop("3", stageFile("Three"));
  await tab.drop("notes", "Buy milk");
  await tab.drop("map", JSON.stringify(PLAIN));
  expect(tab.text(/Keep or cancel the import first/)).toHaveCount(1);
  expect(titles(tab)).toHaveText(["One", "Two", "Three"]);
  await tab.click("Keep");
  await tab.click("Back");
  expect(titles(tab)).toHaveText(["Three", "Pair"]);
});

test("stages that are dropped on an open pack join it", async () => {
  const tab = await openTab();
  await tab.drop("pack", formatPack("Mine", [{ name: "One", cells }]));
  await tab.click("Keep");
  await tab.drop("2", stageFile("Two"));
  await tab.dropAll({ 3: stageFile("Three"), 4: stageFile("Four") });
  expect(tab.text("For the pack Mine.")).toHaveCount(2);
  await tab.click("Keep");
  expect(titles(tab)).toHaveText(["1. One", "2. Two", "3. Three", "4. Four"]);
});

test("the preview shows an assumed legend, and keeps nothing until each symbol has a meaning", async () => {
  const tab = await openTab();
  const grid = rowsIn(MEADOW).join("\n").replaceAll(".", "0").replaceAll("#", "1").replaceAll("%", "T");
  await tab.drop("grid", grid);
  expect(tab.button("Keep")).toBeDisabled();
  for (const meaning of ["?", "Empty", "Brick", "Steel", "Water"]) await tab.click(`Symbol T: ${meaning}`);
  expect(tab.text(/this legend is assumed/)).toHaveCount(1);
  expect(stored()).toEqual({});
  await tab.click("Keep and play");
  await tab.reach("play");
  expect(tab.match().cells).toEqual(rowsIn(MEADOW));
});

test.each([
  ["shot.m4a", "\0\0\0\x20ftypM4A \0\0", "Convert it to WAV, MP3 or Ogg."],
  ["stages", "", "If it is a folder, open it"],
  ["stages.rar", "Rar!\x1a\x07\0", "Unpack this archive"],
  ["map", '{ "money": 5 }', "routes is missing."],
  ["map", "{ routes: [] }", 'unexpected "routes" at line 1'],
  [
    "saves.zip",
    zipSync({ data: readFileSync("tests/released/v1/data-file.json") }),
    "by itself, not in a zip",
  ],
  ["a\u202eb", "Buy milk", "Cannot open ab."],
])("%s gets a hint that helps", async (name, content, hint) => {
  const tab = await openTab();
  await tab.drop(name, content);
  expect(tab.role("alert")).toContainText(hint);
});

test("a map opens under long notes", async () => {
  const tab = await openTab();
  await tab.drop("map", JSON.stringify({ notes: "Long. ".repeat(80_000), ...PLAIN }));
  expect(tab.match().money).toBe(PLAIN.money);
});

test("a slow import shows its progress, and can be cancelled", async () => {
  const tab = await openTab();
  const slow = new File([MEADOW], "2");
  let finish;
  slow.arrayBuffer = () => new Promise((resolve) => (finish = () => resolve(new ArrayBuffer(0))));
  const dataTransfer = { types: ["Files"], files: [new File([MEADOW], "1"), slow] };
  await tab.act(() =>
    document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer })),
  );
  await tab.wait(300);
  expect(tab.css("progress")).toHaveValue(0.5);
  await tab.click("Cancel");
  await tab.act(finish);
  expect(tab.snapshot().screen).toBe("menu");
  expect(tab.text(/Cannot open/)).toHaveCount(0);
});
