import { expect, test } from "vitest";
import { frontlineWinOf } from "../../support/frontline-plays.ts";
import { startTanks } from "../harness/tab.ts";

test("a Frontline win gives medals and a choice of upgrades, which Back and a reload do not lose or change", async () => {
  const { seed, inputs } = frontlineWinOf(1, ({ hasLostTank }) => hasLostTank);
  const tab = await startTanks(`rules=frontline&seed=${seed}`);
  await tab.perform(inputs);
  expect(tab.role("img", "Cleared: won")).toHaveCount(1);
  expect(tab.role("img", "No life lost: not won")).toHaveCount(1);

  const offered = async () => {
    await tab.click("Next stage");
    await tab.reach("upgrade");
    return [...tab.window.document.querySelectorAll(".offers b")].map(({ textContent }) => textContent);
  };
  const offer = await offered();
  expect(new Set(offer).size).toBe(3);
  await tab.press("Escape");
  expect(await offered()).toEqual(offer);
  await tab.reload();
  await tab.reach("cleared");
  expect(await offered()).toEqual(offer);

  await tab.click(new RegExp(`^${offer[1]}`));
  await tab.reach("play");
  expect(tab.match().stage).toBe(2);
  await tab.ticks(5);
  await tab.press("Escape");
  await tab.click("Menu");
  await tab.click("Stages");
  await tab.reach("stages");
  expect(tab.role("img", "Cleared: won")).toHaveCount(1);
  expect(tab.role("img", "Cleared: not won")).toHaveCount(34);
});
