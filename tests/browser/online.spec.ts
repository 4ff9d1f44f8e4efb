import { JOIN_PATH } from "../../src/engine/net/wire.ts";
import { expectAccessible } from "./access.ts";
import { allowErrors } from "./alerts.ts";
import { driver, expect, poll, skipDrawing, test } from "./game-page.ts";

test.use({ viewport: { width: 568, height: 400 } });

const confirmedBy = async (game) => (await game.snapshot()).online.confirmed;
const heightsIn = async (game) =>
  (await game.match()).tanks.filter(({ side }) => side === "player").map(({ y }) => y);

test("a friend joins by the link, drives their own tank, and has it again after a reload and without the server", async ({
  game: host,
  page,
  context,
}) => {
  await skipDrawing(context);
  await page.addInitScript(() => {
    window.WebSocket = new Proxy(WebSocket, {
      construct: (Native, parameters) => (window.socket = new Native(...parameters)),
    });
  });
  await host.open();
  await host.button("Play online").click();
  await host.reach("lobby");
  const { room } = (await host.snapshot()).online;
  expect(new URL(page.url()).search).toBe(`?room=${room}`);

  const friendsPage = await context.newPage();
  const friend = driver(friendsPage);
  await friendsPage.goto(page.url());
  await friend.reach("lobby");
  expect((await friend.snapshot()).online).toMatchObject({ room, seat: 1, people: 2 });
  await host.button("Start").click();
  await poll(() => friend.match()).not.toBeNull();
  const [, startHeight] = await heightsIn(friend);
  await friendsPage.keyboard.down("KeyW");
  await host.reach("play");
  await poll(async () => (await heightsIn(host))[1]).toBeLessThan(startHeight);

  await friendsPage.reload();
  await friend.reach("play");
  expect((await friend.snapshot()).online).toMatchObject({ room, seat: 1, people: 2 });
  await friendsPage.keyboard.press("Escape");
  await friend.button("Pause for all 0 of 2").click();
  await expect(page.getByRole("button", { name: "Agree" })).toBeVisible();
  await poll(async () => (await confirmedBy(friend)).length).toBeGreaterThan(0);
  const [hash] = await confirmedBy(friend);
  await poll(() => confirmedBy(host)).toContainEqual(hash);

  await page.keyboard.press("KeyP");
  await expect(page.getByRole("heading", { name: "Paused for all" })).toBeVisible();
  await expectAccessible(page);

  // The room has gone, and no more code can be loaded.
  allowErrors(page);
  await page.route("**/assets/**", (route) => route.abort());
  await page.route(`**/${JOIN_PATH}*`, (route) => route.fulfill({ json: { error: "unknown" } }));
  await page.evaluate(() => window.socket.close());
  await host.button("Go on with bots").click();
  await host.reach("paused");
  expect((await host.snapshot()).online).toBeNull();
});
