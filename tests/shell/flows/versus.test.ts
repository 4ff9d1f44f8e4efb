import { expect, test } from "vitest";
import { openTab, startTanks } from "../harness/tab.ts";

/** Player 1 shoots the base beside it, which is the quickest way to end a round. */
async function loseRound(tab) {
  await tab.reach("play");
  await tab.perform([{ move: "right" }, ...Array(45).fill({ fire: true }), {}]);
  await tab.ticks(170);
}

async function press(tab, name) {
  await tab.untilEnabled(name);
  await tab.click(name);
}

test("a match goes through three rounds and a reload, counts once, and offers a rematch", async () => {
  const tab = await startTanks("mode=versus&seed=1&difficulty=easy");
  await loseRound(tab);
  expect(tab.shownText()).toContain("Blue wins the round");
  await press(tab, "Next round");
  await loseRound(tab);

  await tab.open("");
  await tab.click(/^Continue.*Versus, Snowfield/);
  expect(tab.match()).toMatchObject({ round: 3, wins: [0, 2], stage: 3 });
  await loseRound(tab);
  expect(tab.snapshot().screen).toBe("matchOver");
  expect(tab.shownText()).toContain("Against Easy bots: 0 won, 1 lost");
  await press(tab, "Rematch");
  expect(tab.match()).toMatchObject({ round: 1, wins: [0, 0], stage: 4 });

  await tab.open("");
  await tab.click("Replays");
  expect(tab.shownText()).toContain("Versus, Crossroads – Snowfield");
  expect(tab.shownText()).toContain("Gold 0 : 3 Blue");
  expect(tab.shownText()).toContain("Blue won");
});

test("an arena, or a stage of one's own, is chosen from the stages", async () => {
  const tab = await openTab();
  await tab.drop("mine.txt", `name: Mine\n${`${".".repeat(26)}\n`.repeat(25)}@@${".".repeat(24)}`);
  await tab.click("Keep");
  await tab.click("Arenas");
  await tab.click(/^Mine/);
  await tab.reach("play");
  expect(tab.match()).toMatchObject({ round: 1, tanks: [{ team: 0 }, { team: 1 }] });
  expect(tab.match().cells[0]).toBe(`${".".repeat(24)}@@`);

  await tab.open("");
  await tab.click("Stages");
  await tab.click("Arenas");
  await tab.click(/^4 Lagoon/);
  expect(tab.match()).toMatchObject({ stage: 4, round: 1 });
});

test("the address seats four, and an arena that is not there gets a notice", async () => {
  const tab = await startTanks("mode=versus&stage=9&players=4");
  expect(tab.shownText()).toContain("There is no arena 9.");
  expect(tab.match()).toMatchObject({ stage: 1, tanks: [0, 1, 0, 1].map((team) => ({ team })) });
});
