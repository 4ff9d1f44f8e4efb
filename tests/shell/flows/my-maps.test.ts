import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { BLANK } from "../../../src/games/defence/editor/draft.ts";
import { MAPS } from "../../../src/games/defence/maps/campaign.ts";
import { PLAIN } from "../../games/defence/scenario.ts";
import { fillStorage, resetStorage } from "../harness/storage.ts";
import { openTab } from "../harness/tab.ts";

/** Its one enemy gets through at once, which still wins it. */
const fileOf = (name, more = {}) =>
  JSON.stringify({
    ...PLAIN,
    name,
    money: 100,
    routes: [
      [
        [0, 900],
        [60, 900],
      ],
    ],
    ...more,
  });

const packs = () => JSON.parse(localStorage.getItem("brick-and-steel.maps") ?? '{"packs":[]}').packs;
const kept = () => packs().flatMap(({ stages }) => stages.map(({ text }) => JSON.parse(text)));
const titles = (tab) => tab.css(".level-card b");

async function openMyMaps(tab) {
  await tab.click("Tower defence");
  await tab.click("My maps");
  return tab;
}

async function win(tab) {
  while (tab.snapshot().screen === "play") await tab.ticks(60);
  await tab.untilEnabled("Retry");
}

async function moveFrom(tab, link) {
  await tab.close();
  resetStorage();
  return openTab(link);
}

test("a copy of a built-in map goes by link to a friend, who plays at once, and keeps and edits it", async () => {
  const maker = await openTab("edit=defence");
  await maker.click("Open");
  await maker.click(/^13 /);
  await maker.click("Link");
  await maker.until(() => maker.clipboard !== "");
  const link = maker.clipboard;

  const tab = await moveFrom(maker, link);
  await tab.reach("play");
  expect(tab.match().slots).toHaveLength(MAPS[12].slots.length);
  await tab.press("KeyP");
  await tab.doubleClick("Keep");
  expect(kept()).toEqual([JSON.parse(JSON.stringify(MAPS[12]))]);
  await tab.click("Edit");
  expect(tab.button("Saved")).toHaveCount(1);

  await tab.open(link.slice(0, -40));
  await tab.until(() => tab.shownText().includes("Cannot open the link. It is cut short or damaged."));
  expect(tab.snapshot().screen).toBe("menu");
});

test("a zip becomes a pack, which is played through past an unfinished map and a reload, and earns stars", async () => {
  const tab = await openTab("difficulty=easy");
  const files = {
    "1.json": fileOf("Ford"),
    "2.json": JSON.stringify(BLANK),
    "10.json": fileOf("Hill", { money: 200 }),
  };
  await tab.drop(
    "Ours.zip",
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))),
  );
  await tab.click("Keep and play");
  expect(tab.match().money).toBe(150);
  await tab.press("KeyN", "KeyE", "Space", "KeyP");
  await tab.reload();
  await tab.click(/^Continue/);
  await tab.click("Resume");
  await win(tab);
  await tab.click("Next map");
  expect(tab.match().money).toBe(300);
  await win(tab);
  expect(tab.button(/Next map|Keep/)).toHaveCount(0);
  await tab.click("Maps");
  expect(titles(tab)).toHaveText(["1. Ford", "2. 2", "3. Hill"]);
  expect(tab.text(/^[2-6] of 6 stars/)).toHaveCount(1);
  await tab.click("Difficulty: Easy");
  expect(tab.text("of 6 stars")).toHaveCount(0);
  await tab.click(/Unfinished/);
  expect(tab.snapshot().screen).toBe("editor");
});

test("a pack goes to another computer by its file, by its link and in the data file, and only once", async () => {
  const old = await openTab();
  await old.dropAll({ a: fileOf("Ford"), b: fileOf("Hill") });
  await old.click("Keep");
  await old.click("Copy link");
  await old.until(() => old.clipboard !== "");
  const [link, pack, maps] = [old.clipboard, await old.save("Export"), kept()];
  await old.open();
  await old.click("Settings");
  const data = await old.save("Export");

  const tab = await moveFrom(old, link);
  await tab.reach("import");
  await tab.click("Keep");
  await tab.drop(pack.name, pack.bytes);
  await tab.click("Keep");
  expect([packs().length, kept()]).toEqual([1, maps]);

  await (await moveFrom(tab)).drop(data.name, data.bytes);
  expect(kept()).toEqual(maps);
});

test("a dropped map is kept as its maker wrote it, whatever the difficulty, and once storage has room", async () => {
  const tab = await openTab("difficulty=easy");
  await tab.drop("a", fileOf("Ford", { notes: "Mine" }));
  await win(tab);
  const free = fillStorage();
  await tab.click("Keep");
  expect([kept(), tab.button("Kept").all()]).toEqual([[], []]);
  free();
  await tab.click("Keep");
  expect(kept()).toMatchObject([{ name: "Ford", money: 100, notes: "Mine" }]);
});

test("on My maps a file is kept and not played, and two tabs lose none of each other's maps", async () => {
  const [one, other] = [await openMyMaps(await openTab()), await openMyMaps(await openTab())];
  for (const [tab, name] of [
    [one, "Ford"],
    [other, "Hill"],
  ]) {
    await tab.pick("Import", { file: fileOf(name) });
    await tab.click("Keep");
  }
  expect(titles(other)).toHaveText(["Ford", "Hill"]);
});
