import { readFileSync, writeFileSync } from "node:fs";
import { stageFile, toneFile } from "./files.ts";
import { driver, expect, test } from "./game-page.ts";
import { LAST_STAGE, shortestRehearsal } from "./rehearsal.ts";

test.use({ viewport: { width: 560, height: 420 } });

const RECORDS = "brick-and-steel.records";
const RUN = "brick-and-steel.tanks-run";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function playAndPause(game, page) {
  await game.start();
  await game.perform(Array(90).fill({ move: "up", fire: true }));
  await page.keyboard.press("KeyP");
}

test("a high score, the furthest stage and Continue are kept, exported and imported", async ({
  game,
  page,
}) => {
  const { seed, inputs, end } = shortestRehearsal(1, ({ outcome }) => outcome === "won");
  const { score } = end.players[0];
  await game.start(`seed=${seed}`);
  await game.perform(inputs);
  await game.button("Menu").click();
  await game.button("Settings").click();
  await game.choose("Shake", "Off");
  const bytes = readFileSync((await game.save("Export")).path);

  await page.evaluate(
    () => (localStorage.clear(), indexedDB.deleteDatabase("brick-and-steel.replays"), undefined),
  );
  await game.open();
  await game.drop("half", bytes.subarray(0, 900));
  await expect(page.getByRole("alert")).toContainText("This data file is damaged");
  await game.drop("newer", Buffer.from(String(bytes).replace('"version":1', '"version":2')));
  await expect(page.getByRole("alert")).toContainText("from a newer version");
  expect(await stored(page)).toEqual({});
  await game.drop(
    "data",
    Buffer.from(`\uFEFF${JSON.stringify(JSON.parse(bytes), null, 2).replaceAll("\n", "\r\n")}`),
  );
  await expect(page.getByRole("alert")).toContainText("has been imported");

  await game.open();
  await expect(page.getByText(`High score ${score}`)).toBeVisible();
  await game.button("Stages").click();
  const cards = page.getByRole("listitem");
  await expect(cards).toHaveText([
    new RegExp(`^1 .*Best ${score}$`),
    /^2 .*Up next$/,
    ...Array(LAST_STAGE - 2).fill(/Not cleared$/),
  ]);
  await game.button("Back").click();
  await game.button("Replays").click();
  await expect(page.getByRole("listitem")).toHaveText([/Stage 1Won/]);
  await game.button("Back").click();
  await page.getByRole("button", { name: /^Continue/ }).click();
  await game.reach("play");
  expect(await game.match()).toMatchObject({ stage: 2, tick: 0, players: [{ score }] });
  expect((await stored(page))["brick-and-steel.settings"]).toContain('"shake":false');
});

test("Continue comes back to the tick of the last pause", async ({ game, page }) => {
  await playAndPause(game, page);
  const match = await game.match();
  await game.open("rules=arcade&players=2");
  await page.getByRole("button", { name: /^Continue/ }).click();
  await game.reach("paused");
  expect(await game.match()).toEqual(match);
});

for (const [fault, sabotage] of Object.entries({
  denied: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0;) {
      try {
        localStorage.setItem(`filler ${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
})) {
  test(`with storage ${fault}, the game plays and says that it cannot save`, async ({ game, page }) => {
    await page.addInitScript(sabotage);
    await playAndPause(game, page);
    await expect(page.getByRole("alert")).toContainText("will not let the game save");
    // Once it has been read, the next failure does not bring it back.
    await game.button("OK").click();
    await page.keyboard.press("KeyC");
    await expect(page.getByRole("alert")).toHaveText("");
    expect(await game.snapshot()).toMatchObject({ camera: "tilted", match: { tick: 90 } });
  });
}

for (const [text, cause] of [
  ['{"version":1,"stars":', "is damaged"],
  ['{"version":9,"medals":[1]}', "is from a newer version"],
]) {
  test(`a save that ${cause} is set aside, and play does not overwrite it`, async ({ game, page }) => {
    await game.open("", { manual: true });
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [RECORDS, text]);
    await playAndPause(game, page);
    await expect(page.getByRole("alert")).toContainText(`A save ${cause}.`);
    expect(Object.values(await stored(page))).toContain(text);
  });
}

test("two tabs lose none of each other's records or replays", async ({ game, page, context }) => {
  await game.start("seed=1&rules=arcade");
  const other = await context.newPage();
  await other.goto("/?game=tanks&quality=low&difficulty=easy");
  await other.waitForFunction(() => window.brickAndSteel?.snapshot().match.tick > 60);
  await other.keyboard.press("KeyP");
  await game.ticks(70);
  await page.keyboard.press("KeyP");
  expect(Object.keys(JSON.parse((await stored(page))[RECORDS]).furthestStages).sort()).toEqual([
    "arcade",
    "standard",
  ]);
  await game.button("Menu").click();
  await game.button("Replays").click();
  await expect(page.getByRole("listitem")).toHaveCount(2);
});

test("after a run that the address started, a reload opens on the menu", async ({ game, page }) => {
  await game.start();
  await game.ticks(90);
  await page.keyboard.press("KeyP");
  await game.button("Menu").click();
  await page.reload();
  await expect(page.getByRole("button", { name: /^Continue/ })).toBeVisible();
});

test("a tab that is behind in the same run does not shorten its replay", async ({ game, page, context }) => {
  await game.start();
  await game.ticks(90);
  await page.keyboard.press("KeyP");
  const otherPage = await context.newPage();
  const other = driver(otherPage);
  await other.open("", { manual: true });
  await otherPage.getByRole("button", { name: /^Continue/ }).click();
  for (const [tab, ticks] of [
    [game, 240],
    [other, 60],
  ]) {
    await tab.button("Resume").click();
    await tab.ticks(ticks);
    await tab.hideTab(true);
    await tab.hideTab(false);
    await tab.button("Menu").click();
    await tab.button("Replays").click();
  }
  await expect(otherPage.getByRole("listitem")).toHaveText([/0:05/]);
});

test("a data file cannot take the sound pack past its limit", async ({ game, page }) => {
  await game.open("", { manual: true });
  await game.button("Settings").click();
  const data = JSON.parse(readFileSync((await game.save("Export")).path));
  const padded = Buffer.concat([toneFile(440), Buffer.alloc(25_500_000)]).toString("base64");
  const path = test.info().outputPath("data.json");
  for (const [name, answer] of [
    ["shot", "has been imported"],
    ["menu", "The sound pack would be too large"],
  ]) {
    writeFileSync(path, JSON.stringify({ ...data, sounds: { [name]: padded } }));
    const chooser = page.waitForEvent("filechooser");
    await game.button("Import").click();
    await (await chooser).setFiles(path);
    await expect(page.getByRole("alert")).toContainText(answer);
    await game.button("OK").click();
  }
  await expect(page.getByText("Sounds replaced: 1.")).toBeVisible();
});

test("an idle second tab does not write over Continue", async ({ game, page, context }) => {
  const idlePage = await context.newPage();
  const idle = driver(idlePage);
  await idle.start("seed=2");
  await idle.ticks(30);
  await idlePage.keyboard.press("KeyP");
  await expect.poll(async () => (await stored(idlePage))[RUN]).toContain('"position":30');
  await playAndPause(game, page);
  const match = await game.match();
  await expect.poll(async () => (await stored(idlePage))[RUN]).toContain('"position":90');

  await idle.hideTab(true);
  await idle.hideTab(false);
  await idle.button("Menu").click();
  await idlePage.getByRole("button", { name: /^Continue/ }).click();
  await idle.reach("paused");
  expect(await idle.match()).toEqual(match);
});

for (const [cause, spoil] of Object.entries({
  "is damaged": (run) => ({ ...run, replay: { ...run.replay, parts: "gone" } }),
  "is from a newer version": (run) => ({ ...run, replayVersion: run.replayVersion + 1 }),
})) {
  test(`a Continue that ${cause} is not offered, and a new game leaves it whole`, async ({ game, page }) => {
    await playAndPause(game, page);
    const text = JSON.stringify(spoil(JSON.parse((await stored(page))[RUN])));
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [RUN, text]);
    await game.open();
    await expect(page.getByRole("alert")).toContainText(`A save ${cause}.`);
    const offer = page.getByRole("button", { name: /^Continue/ });
    await expect(offer).toHaveCount(0);

    await game.button("OK").click();
    await game.button("Start").click();
    await game.reach("play");
    await game.ticks(20);
    await page.keyboard.press("KeyP");
    await game.button("Menu").click();
    await offer.click();
    await game.reach("paused");
    expect((await game.match()).tick).toBe(20);
    expect(Object.values(await stored(page))).toContain(text);
  });
}

const BELONGINGS = { "1.txt": stageFile("Ford"), "2.txt": stageFile("Keep"), "shot.wav": toneFile(3000) };

test("a data file carries stages, the draft and sounds, and a bad one changes nothing", async ({
  game,
  page,
}) => {
  await game.open("", { manual: true });
  await game.button("Editor").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Half done");
  await game.button("Menu").click();
  await game.dropAll(BELONGINGS);
  await page.getByRole("textbox", { name: "Name of the pack" }).fill("Rivers");
  await game.button("Keep").click();
  await game.button("OK").click();
  for (let pages = 0; pages < 2; pages++) await game.button("Back").click();
  await game.button("Settings").click();
  await game.choose("Shake", "Off");
  const data = JSON.parse(readFileSync((await game.save("Export")).path));

  await game.button("Reset sounds").click();
  await page.evaluate(() => localStorage.clear());
  for (const [field, spoilt] of Object.entries({
    "packs.0.stages.1.text": JSON.stringify(data).replace("name: Keep\\n.", "name: Keep\\n?"),
    "draft.history": JSON.stringify({ ...data, draft: { ...data.draft, history: { versions: [], at: 0 } } }),
    sounds: JSON.stringify({ ...data, sounds: { ...data.sounds, menu: btoa("no sound") } }),
    settings: JSON.stringify({ ...data, settings: { ...data.settings, volume: "loud" } }),
  })) {
    await game.drop("data.json", spoilt);
    await expect(page.getByRole("alert")).toContainText(`damaged, at ${field}. Nothing was imported.`);
    expect(await stored(page)).toEqual({});
    await expect(game.button("Reset sounds")).toBeHidden();
  }

  await game.button("OK").click();
  await game.pick("Import", { "data.json": JSON.stringify(data) });
  await expect(page.getByRole("alert")).toContainText("Your data has been imported. Better");
  await game.open();
  await game.button("Settings").click();
  await expect(page.getByText("Sounds replaced: 1.")).toBeVisible();
  await game.button("Back").click();
  await game.button("Stages").click();
  await game.button("My stages").click();
  await expect(page.getByRole("listitem")).toHaveText([/^Half done/, "Rivers2 stages", "New pack"]);
});

test("with IndexedDB denied, stages are kept, and sounds hold for the visit and its data file", async ({
  game,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await game.open("", { manual: true });
  await game.button("Replays").waitFor();
  await expect(page.getByRole("alert")).toHaveText("");
  await game.dropAll(BELONGINGS);
  await game.button("Keep").click();
  await expect(page.getByRole("alert")).toContainText("will not let the game save");
  expect((await stored(page))["brick-and-steel.stages"]).toContain("name: Ford");

  for (let notices = 0; notices < 2; notices++) await game.button("OK").first().click();
  for (let pages = 0; pages < 2; pages++) await game.button("Back").click();
  await game.button("Settings").click();
  const file = readFileSync((await game.save("Export")).path);
  const { sounds, packs } = JSON.parse(file);
  expect([sounds, packs[0].stages.length]).toEqual([{ shot: BELONGINGS["shot.wav"].toString("base64") }, 2]);
  await expect(page.getByRole("alert")).toContainText("would not give up the replays");
  await game.drop("data.json", file);
  await expect(page.getByRole("alert")).toContainText("could not store all of it");
});
