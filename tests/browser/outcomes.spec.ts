import { createMatch } from "brick-and-steel/sim";
import { expect, test } from "./game-page.ts";
import { LAST_STAGE, rehearse, shortestRehearsal } from "./rehearsal.ts";

test.use({ viewport: { width: 480, height: 360 } });

const won = ({ outcome }) => outcome === "won";

test("a won stage leads to the next, with the score and three lives", async ({ game, page }) => {
  const { seed, inputs, end } = shortestRehearsal(1, won);
  await game.start(`seed=${seed}`);
  await game.perform(inputs);
  expect(await game.snapshot()).toMatchObject({ screen: "cleared", match: end });
  await expect(page.getByRole("row", { name: /Total score/ })).toContainText(String(end.players[0].score));

  await expect(game.button("Next stage")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Stage 2" })).toBeVisible();
  await game.reach("play");
  expect(await game.match()).toMatchObject({
    stage: 2,
    players: [{ lives: 3, score: end.players[0].score }],
  });
});

test("the last stage ends in victory", async ({ game, page }) => {
  const { seed, inputs } = shortestRehearsal(LAST_STAGE, won);
  await game.start(`stage=${LAST_STAGE}&camera=tilted&seed=${seed}`);
  await game.perform(inputs);
  await expect(page.getByRole("heading", { name: "Victory" })).toBeVisible();
  await game.button("Menu").click();
  expect(await game.snapshot()).toMatchObject({ screen: "menu", match: null });
});

test("shooting the base loses, and Retry starts afresh", async ({ game, page }) => {
  const { inputs, end } = rehearse(1, 1, () => ({ move: "right", fire: true }));
  expect(end).toMatchObject({ outcome: "lost", base: "ruined" });
  await game.start("seed=1");
  // Read as the screen appears, since fire that is still being tapped comes at any moment.
  await page.evaluate(() => {
    new MutationObserver(() => {
      window.firstDisabled ??= document.querySelector(".finale button")?.matches(":disabled");
    }).observe(document.body, { childList: true, subtree: true });
  });
  await game.perform(inputs);
  expect(await page.evaluate(() => window.firstDisabled)).toBe(true);
  await expect(page.getByText("The base fell on stage 1.")).toBeVisible();
  await game.button("Retry").click();
  await game.reach("play");
  expect(await game.match()).toMatchObject({ tick: 0, base: "whole", players: [{ lives: 3, score: 0 }] });
});

test("the third hit loses", async ({ game, page }) => {
  const outOfLives = ({ base, players }) => base === "whole" && players[0].lives === 0;
  const { seed, inputs, end } = shortestRehearsal(1, outOfLives, () => () => ({ move: "up" }));
  await game.start(`seed=${seed}&camera=tilted`);
  await game.perform(inputs);
  expect(await game.snapshot()).toMatchObject({ screen: "gameOver", match: end });
  await expect(page.getByText("Your last tank fell")).toBeVisible();
});

test("the same inputs give the same hash in Node and in the browser", async ({ game, page }) => {
  const { inputs } = rehearse(3, 9);
  const options = { game: "tanks", stage: 3, seed: 9 };
  const match = createMatch(options);
  for (const input of inputs) match.step([input]);

  await page.route("/lib/**", (route) =>
    route.fulfill({ path: `.${new URL(route.request().url()).pathname}` }),
  );
  await game.open("", { manual: true });
  const hash = await page.evaluate(
    async ([options, inputs]) => {
      const match = (await import("/lib/sim.js")).createMatch(options);
      for (const input of inputs) match.step([input]);
      return match.hash();
    },
    [options, inputs],
  );
  expect(hash).toBe(match.hash());
});
