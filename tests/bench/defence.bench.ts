import { writeReplayFile } from "../../src/engine/replay/file.ts";
import { countGlCalls, measureEmptyPage, measureFrames } from "../browser/frames.ts";
import { expect, test } from "../browser/game-page.ts";
import { bundled } from "./bundled.ts";

test.use({ viewport: { width: 1280, height: 720 } });

test(
  "tower defence: drawing 500 enemies and 60 towers, on auto",
  { tag: "@quick" },
  async ({ game, page }) => {
    const { recordSiege, FULL_TICK } = await bundled("tests/bench/siege.ts");
    const recorder = recordSiege(500);
    for (let tick = 0; tick < 1200; tick++) recorder.step();
    await page.addInitScript(countGlCalls);
    const empty = await measureEmptyPage(page);
    await game.open("", { quality: "auto" });
    await game.drop("siege", await (await writeReplayFile(recorder.replay())).arrayBuffer());
    await page.getByRole("slider", { name: "Position" }).fill(String(FULL_TICK));
    await page.keyboard.press("KeyC");
    await expect.poll(async () => (await game.match()).enemies.length).toBeGreaterThan(490);
    await game.reachTick(FULL_TICK + 400);
    const { perSecond, mostCalls } = await measureFrames(page, () => game.reachTick(FULL_TICK + 800));
    console.table({
      "most draw calls": mostCalls,
      "share of empty": +(perSecond / empty.perSecond).toFixed(2),
    });
  },
);
