import { readFileSync } from "node:fs";
import { expect, test } from "./game-page.ts";
import { LAST_STAGE, shortestRehearsal } from "./rehearsal.ts";

test.use({ viewport: { width: 560, height: 420 } });

const RECORDS = "brick-and-steel.records";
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
    await page.keyboard.press("KeyC");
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
