import { expectAccessible } from "./access.ts";
import { expect, skipDrawing, test } from "./game-page.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"], reducedMotion: "reduce" });

test("the lobby passes axe, and copies its link as it must on a page that came by plain HTTP", async ({
  game,
  page,
}) => {
  await skipDrawing(page);
  await page.addInitScript(() => {
    window.clipboard = navigator.clipboard;
    delete Navigator.prototype.clipboard;
  });
  await game.open("room=new&mode=versus", { manual: true });
  await game.button("Copy link").click();
  await expect(page.getByText("The link is copied.")).toBeVisible();
  expect(await page.evaluate(() => window.clipboard.readText())).toBe(page.url());
  await expect(game.button("Copy link")).toBeFocused();

  await game.button("Second player on this machine").click();
  await game.button("Have a code?").click();
  await game.button("Join").click();
  await expect(page.getByText("or Gamepad 2")).toBeVisible();
  await expectAccessible(page);
});
