import { joinRealRoom } from "../support/real-room.ts";
import { expectAccessible } from "./access.ts";
import { inEitherLanguage } from "./chinese.ts";
import { expect, skipDrawing, test } from "./game-page.ts";
import { expectLaidOut } from "./layout.ts";

/** As long as a name may be, with nowhere to break it. */
const LONG_NAME = "Wm".repeat(8);

const CASES = [
  { name: "a tank battle", query: "game=tanks", hasTouch: false },
  { name: "a tank battle by touch", query: "game=tanks", hasTouch: true },
  { name: "the defence", query: "game=defence", hasTouch: false },
];

for (const { name, query, hasTouch } of CASES) {
  test.describe(name, () => {
    test.use({ hasTouch, reducedMotion: "reduce" });

    test("has room for a full roster and the calls at every size", async ({ game, page, baseURL }) => {
      const use = (control) => (hasTouch ? control.tap() : control.click());
      await skipDrawing(page);
      await game.open(`room=new&${query}`);
      await game.reach("lobby");
      const { room } = (await game.snapshot()).online;
      // They never load the game, so the bot drives for them.
      const needs = { name: LONG_NAME, loadSimulation: () => new Promise(() => undefined) };
      const others = await Promise.all([1, 2, 3, 4].map(() => joinRealRoom(baseURL, room, needs)));
      await use(page.getByRole("button", { name: inEitherLanguage("Start") }));
      await game.reach("play");
      if (!hasTouch) await expectAccessible(page);
      await expectLaidOut(page, "roster");

      others[0].send(["call", { call: "defend" }]);
      await expect(page.getByRole("log")).toContainText(LONG_NAME);
      await expectLaidOut(page, "a line");

      await use(page.locator(".open-calls"));
      await expectLaidOut(page, "calls");
      for (const other of others) other.leave();
    });
  });
}
