import { describe, expect, test } from "vitest";
import { stageFragment } from "../../src/games/tanks/stage-link.ts";
import { CAMPAIGN } from "../../src/games/tanks/stages/campaign.ts";
import { createMatch } from "../../src/sim.ts";
import { stored } from "./harness/storage.ts";
import { openTab, startTanks } from "./harness/tab.ts";

describe("the address that the page opens on", () => {
  test("has every value read, in any letter case, and none stored", async () => {
    const tab = await openTab(
      "game=Tanks&stage=2&difficulty=HARD&camera=tilted&quality=high&seed=-7&rules=arcade&players=2&lang=ZH",
    );
    await tab.reach("play");
    await tab.ticks(600);
    const match = createMatch({
      game: "tanks",
      stage: 2,
      difficulty: "hard",
      seed: -7,
      rules: "arcade",
      players: 2,
    });
    for (let tick = 0; tick < 600; tick++) match.step();
    expect(tab.snapshot()).toMatchObject({ camera: "tilted", match: match.snapshot() });
    expect([tab.canvas.preset, tab.window.document.documentElement.lang]).toEqual(["high", "zh-Hans"]);
    expect(tab.role("alert")).toHaveText("");
    expect(stored()).not.toHaveProperty(["brick-and-steel.settings"]);
  });

  test("means a map by its stage, in the tower defence", async () => {
    const tab = await openTab("game=defence&stage=16");
    expect([tab.match().stage, tab.role("alert").element().textContent]).toEqual([16, ""]);
    await tab.open("game=defence&stage=17");
    expect(tab.role("alert")).toContainText("1 to 16");
  });

  test.each([
    "stage=0",
    "stage=1.5",
    "stage=",
    "seed=1e3",
    "seed=99999999999999999999",
    "camera=side",
    "players=5",
    "lang=fr",
    "game=chess",
  ])("gets a notice and the default for %s", async (query) => {
    const tab = await openTab(query);
    expect(tab.role("alert").css("p")).toHaveText(new RegExp(`^Ignored ${query} in the address[^=]*$`));
    await tab.click("Start");
    expect(tab.snapshot()).toMatchObject({ camera: "classic", match: { stage: 1, players: { length: 1 } } });
  });
});

describe("the address follows the screen", () => {
  const addressOf = ({ window: { location } }) => location.search + location.hash;

  test("it names a game until that run is left", async () => {
    const tab = await startTanks("seed=1");
    await tab.press("KeyP");
    await tab.click("Retry");
    expect(addressOf(tab)).toBe("?game=tanks&seed=1");
    await tab.press("KeyP");
    await tab.click("Menu");
    await tab.click("Start");
    expect(addressOf(tab)).toBe("?seed=1");
  });

  test("it holds a link only while what that opened is on the canvas", async () => {
    const link = `?rules=arcade${await stageFragment(CAMPAIGN[0])}`;
    const tab = await openTab(link);
    await tab.reach("play");
    await tab.ticks(30);
    await tab.press("KeyV");
    const { bytes } = await tab.save("Save replay");
    expect(addressOf(tab)).toBe(link);
    await tab.drop("replay", bytes);
    expect([tab.snapshot().screen, addressOf(tab)]).toEqual(["replay", "?rules=arcade"]);
    await tab.press("Escape");
    expect([tab.snapshot().screen, addressOf(tab)]).toEqual(["paused", link]);
    await tab.click("Menu");
    expect(addressOf(tab)).toBe("?rules=arcade");
  });
});
