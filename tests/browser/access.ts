import axe from "axe-core";
import { expect } from "./game-page.ts";

/** Axe finds nothing serious on the screen, and no menu is wider than its box. */
export async function expectAccessible(page) {
  // Every rule runs, but axe does not describe each element that passed.
  const violations = await page.evaluate(
    `${axe.source}; axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations)`,
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect.soft(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll(".sheet, .dock, .editor-panel")]
      .filter((box) => box.scrollWidth > box.clientWidth + 8)
      .map((box) => box.ariaLabel),
  );
  expect.soft(tooWide).toEqual([]);
}
