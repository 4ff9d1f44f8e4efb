import { expect, test } from "vitest";
import { openTab } from "../harness/tab.ts";

async function curtainOf(stage) {
  const tab = await openTab(`game=tanks&rules=frontline&seed=1&stage=${stage}`);
  await tab.reach("curtain");
  return tab;
}

test("a world's first curtain introduces its threat and waits, until a press that is not a double one", async () => {
  const tab = await curtainOf(11);
  expect(tab.role("img", "Sniper")).toHaveCount(1);
  await tab.press("Space");
  await tab.wait(2500);
  expect(tab.snapshot().screen).toBe("curtain");
  await tab.press("Space");
  expect(tab.snapshot().screen).toBe("play");

  await tab.press("Escape");
  await tab.click("Help");
  await tab.reach("help");
  expect(tab.role("img", "Phantom")).toHaveCount(1);
});

test("a later curtain does not", async () => {
  const tab = await curtainOf(12);
  expect(tab.role("img", "Sniper")).toHaveCount(0);
  await tab.wait(2000);
  expect(tab.snapshot().screen).toBe("play");
});
