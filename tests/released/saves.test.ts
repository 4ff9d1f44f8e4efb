// All that a released build stored, exported or linked to must open as it did in that build.
import { readdirSync, readFileSync } from "node:fs";
import { createStore, setMany } from "idb-keyval";
import { describe, expect, test } from "vitest";
import { MAPS } from "../../src/games/defence/maps/campaign.ts";
import { textOf } from "../shell/harness/locator.ts";
import { resetStorage, stored } from "../shell/harness/storage.ts";
import { openTab } from "../shell/harness/tab.ts";

const FOLDER = "tests/released";
const RELEASES = readdirSync(FOLDER).filter((name) => /^v\d+$/.test(name));

const textsOf = (locator) => locator.all().map((element) => element.textContent);
const withBytes = (_key, value) =>
  value?.$bytes ? new Uint8Array(Buffer.from(value.$bytes, "base64")) : value;

describe.each(RELEASES)("%s", (release) => {
  const read = (name) => readFileSync(`${FOLDER}/${release}/${name}`, "utf8");
  const expected = JSON.parse(read("expected.json"));
  const links = JSON.parse(read("links.json"));
  const local = JSON.parse(read("local-storage.json"));

  async function fromStorage(query) {
    for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
    for (const [database, tables] of Object.entries(JSON.parse(read("indexed-db.json"), withBytes)))
      for (const [table, values] of Object.entries(tables))
        await setMany(Object.entries(values), createStore(database, table));
    return openTab(query);
  }

  async function fromDataFile(query, text = read("data-file.json")) {
    const tab = await openTab();
    await tab.drop("data.json", text);
    expect(tab.role("alert")).toHaveText(/^Your data has been imported\. [^.]*\. ?OK$/);
    await tab.open(query);
    return tab;
  }

  async function fromOwnExport(query) {
    const tab = await fromStorage();
    await tab.click("Settings");
    const { bytes } = await tab.save("Export");
    await tab.close();
    resetStorage();
    return fromDataFile(query, bytes);
  }

  // A data file's unsaved draft goes to "My stages", so that it replaces no draft.
  const RESCUED = `${expected.editor.name}Not cleared`;

  describe.each([
    ["browser storage", fromStorage],
    ["the data file", fromDataFile],
    ["storage, through this build's data file", fromOwnExport],
  ])("from %s", (_, open) => {
    test("each Continue comes back to its tick", async () => {
      const tab = await open();
      expect(tab.button(/^Continue/)).toHaveCount(expected.continues.length);
      for (const { text, screen, match } of expected.continues) {
        await tab.css("button").withText(text).click();
        expect(tab.snapshot()).toMatchObject({ screen, match });
        await tab.click("Menu");
      }
      expect(tab.role("alert")).toHaveText("");
    });

    test("every replay is listed, and plays to its end", async () => {
      const tab = await open();
      await tab.click("Replays");
      for (const [at, { title, outcome, standing, length, pinned, end }] of expected.replays.entries()) {
        expect(tab.role("listitem")).toHaveCount(expected.replays.length);
        const row = tab.role("listitem").at(at);
        expect(row).toContainText(`${title}${outcome}${standing} · ${length} · `);
        expect(row.button("Pin").element().getAttribute("aria-pressed")).toBe(String(pinned));
        await row.css(".entry").click();
        const { position, ...match } = end;
        expect(tab.role("slider", "Position").element().max).toBe(String(position));
        await tab.role("slider", "Position").fill(position);
        expect(tab.match()).toMatchObject(match);
        await tab.click("Close");
      }
    });

    test.each(Object.keys(expected.byRules))(
      "the %s records, the stages and the packs are there",
      async (rules) => {
        const { highScore, stages, myStages, packs } = expected.byRules[rules];
        const tab = await open(`rules=${rules}`);
        const cards = () => textsOf(tab.css(".cards > li"));
        expect(tab.text("High score")).toHaveText(highScore);
        await tab.click("Stages");
        expect(cards()).toEqual(stages);
        await tab.click("My stages");
        expect(cards().filter((card) => card !== RESCUED)).toEqual(myStages);
        expect(cards().includes(RESCUED)).toBe(open !== fromStorage);
        for (const pack of packs) {
          await tab.css(".level-card").withText(pack.name).click();
          expect([cards(), textsOf(tab.text("High score"))[0] ?? null]).toEqual([pack.cards, pack.highScore]);
          await tab.click("Back");
        }
      },
    );

    test("the maps have their stars and best waves", async () => {
      const tab = await open();
      await tab.click("Tower defence");
      const cards = () => tab.css(".map").all().slice(0, expected.maps.length);
      const partOf = (card, selector) => textOf(card.querySelector(selector));
      const plain = cards().map((card) => ({
        text: partOf(card, "b") + partOf(card, ".standing"),
        isOpen: !card.disabled,
        stars: card.querySelector(".chosen .stars").getAttribute("aria-label"),
      }));
      await tab.choose("Mode", "Endless");
      // That release had two buttons a map. It gave a locked map its waves, where the page now says what opens it.
      const maps = cards().map((card, index) => {
        const { text, isOpen, stars } = plain[index];
        const endless = partOf(card, ".standing");
        return {
          buttons: [
            isOpen ? text : `${partOf(card, "b")}${MAPS[index].waves.length} waves`,
            endless.startsWith("Endless") ? endless : "Endless",
          ],
          enabled: [isOpen, !card.disabled],
          stars: isOpen ? stars : null,
        };
      });
      expect(maps).toEqual(expected.maps);
    });

    test("the settings and the sounds are in force", async () => {
      const tab = await open();
      const settings = JSON.parse(local["brick-and-steel.settings"]);
      expect(JSON.parse(stored()["brick-and-steel.settings"])).toMatchObject(settings);
      expect([tab.snapshot().camera, tab.canvas.preset]).toEqual([settings.camera, settings.quality]);
      await tab.click("Settings");
      expect(tab.text(expected.soundPack)).toHaveCount(1);
      for (const name of expected.rebound) expect(tab.button(name)).toHaveCount(1);
    });
  });

  test("the draft opens with its undo and redo, and looking changes nothing that is stored", async () => {
    const tab = await fromStorage();
    await tab.click("Editor");
    const works = (name) => tab.button(name).element().getAttribute("aria-disabled") !== "true";
    const { name, canUndo, canRedo, saveButton } = expected.editor;
    expect(tab.role("textbox", "Name")).toHaveValue(name);
    expect([works("Undo"), works("Redo"), works(saveButton)]).toEqual([canUndo, canRedo, true]);
    expect(stored()).toEqual(local);
  });

  test.each([...links.replay.keys()])("replay link %i plays to its end", async (at) => {
    const { position, ...shown } = expected.links.replay[at];
    const tab = await openTab(links.replay[at]);
    await tab.role("slider", "Position").fill(position);
    expect(tab.snapshot()).toMatchObject(shown);
  });

  test.each([...links.stage.keys()])("stage link %i starts its stage", async (at) => {
    const tab = await openTab(links.stage[at]);
    await tab.reach("play");
    const { cells, enemiesLeft, players } = expected.links.stage[at].match;
    expect(tab.match()).toMatchObject({ tick: 0, cells, enemiesLeft, players });
  });

  test.each(readdirSync(`${FOLDER}/${release}/exported`))(
    "the exported %s comes back out the same",
    async (name) => {
      const text = read(`exported/${name}`);
      const tab = await openTab();
      await tab.drop(name, text);
      await tab.click("Keep");
      const isPack = tab.snapshot().screen === "pack";
      if (!isPack) await tab.click(/^More about/);
      // The first release wrote no name into a pack, which so takes its file's.
      const nameLine = isPack && !text.startsWith("pack:") ? `pack: ${name.replace(".txt", "")}\n\n` : "";
      expect(String((await tab.save("Export")).bytes)).toBe(nameLine + text);
    },
  );
});
