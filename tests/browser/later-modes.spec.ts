import { createMatch } from "brick-and-steel/sim";
import { expect, test } from "./game-page.ts";

// Node has the later modes from the start, so only a browser can show that a page asks for them in time.
test("a page loads the later modes for Continue, Help and a replay, and not for Standard", async ({
  game,
  page,
}) => {
  await game.start("seed=1&mode=survival");
  await game.ticks(60);
  const before = await game.match();
  await game.open("rules=frontline");
  await page.getByRole("button", { name: /^Continue Survival/ }).click();
  await game.reach("paused");
  expect(await game.match()).toEqual(before);

  await game.open("rules=frontline");
  await game.button("Help").click();
  await expect(page.getByRole("img", { name: "Sapper" })).toBeAttached();

  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await game.start("seed=1&players=4");
  await game.ticks(60);
  expect(asked.filter((url) => /later-modes|all-sounds/.test(url))).toEqual([]);

  const match = createMatch({ game: "tanks", mode: "versus", stage: 1, seed: 1 });
  for (let tick = 0; tick < 60; tick++) match.step([{ move: "up" }]);
  await game.drop("versus.bsreplay", await match.replay());
  await game.reach("replay");
});
