// Up and down go by where the controls lie, which only a browser knows.
import { expect, test } from "./game-page.ts";
import { plugInPad, steerTo, tap } from "./pad.ts";

test("a pad finds its way through the menu, the pause and the clip dialog", async ({ game, page }) => {
  await plugInPad(page);
  await game.open("seed=1", { manual: true });
  await tap(page, "down", "down", "right");
  await expect(game.button("Rules: Arcade")).toBeFocused();
  await tap(page, "left", "up", "up", "A");
  await game.reach("play");
  await game.ticks(20);
  await tap(page, "start");

  await steerTo(page, game.button("Clip"), "down");
  await tap(page, "A");
  await steerTo(page, page.getByRole("radio", { name: "On", exact: true }), "left");
  await tap(page, "right");
  await expect(page.getByRole("radio", { name: "Off" })).toBeChecked();
  await tap(page, "B", "B");
  await game.reach("play");
});

test("a pad finds its way to the tower defence's settings, and to the editor's Save", async ({
  game,
  page,
}) => {
  await plugInPad(page);
  await game.open("", { manual: true });
  await steerTo(page, game.button("Tower defence"), "down");
  await tap(page, "A");
  await expect(page.getByRole("button", { name: /First Watch/ })).toBeFocused();
  await tap(page, "A");
  await game.button("Skip tips").click();
  await game.reach("play");
  await tap(page, "start");
  await steerTo(page, game.button("Settings"), "right");

  await game.button("Menu").click();
  await game.button("Editor").click();
  await page.getByRole("application").waitFor();
  await tap(page, "up", "A", "start");
  await steerTo(page, game.button("Save"), "left");
});
