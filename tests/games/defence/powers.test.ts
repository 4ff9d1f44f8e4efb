import { expect, test } from "vitest";
import { orderCodes } from "../../../src/games/defence/order-codes.ts";
import { POWER_NAMES, POWERS } from "../../../src/games/defence/sim/powers/table.ts";
import { premiseOf, refusalOf } from "../../../src/games/defence/sim/races.ts";
import { scenario } from "./scenario.ts";

const wave = (...groups) => scenario({ waves: [groups] });

test.each(POWER_NAMES)("the %s is free, and cannot be used again until it has cooled down", (power) => {
  const game = scenario({ start: 600 })
    .power(power, 500)
    .play(POWERS[power].cooldownTicks - 1);
  expect(game.power(power, 500).view()).toMatchObject({ money: 10_000, cooldowns: { [power]: 1 } });
  expect(game.events("refused")).toMatchObject([{ reason: "cooldown" }]);
  expect(game.play(1).power(power, 500).events("powerUsed")).toHaveLength(2);
});

test.each([
  ["unknown", "nuke", 500, 500],
  ["unknown", "tank", NaN, 500],
  ["unknown", "tank", "500", 500],
  ["offField", "airstrike", -1, 500],
  ["offField", "airstrike", 500, 1081],
  ["offRoad", "barricade", 500, 610],
])("a power is refused as %s, and changes nothing: %s at %s, %s", (reason, power, x, y) => {
  const game = scenario().power(power, x, y);
  expect([game.events("refused")[0].reason, game.state]).toEqual([reason, scenario().state]);
});

test("an air strike lands a second later, on ground and air within its reach", () => {
  const game = wave({ kind: "colossus" }, { kind: "chopper" }, { kind: "raider" }).power("airstrike", 100);
  expect(game.until("powerArrived").state.tick).toBe(60);
  expect([game.events("killed").map(({ kind }) => kind), game.losses()]).toEqual([["chopper"], [104, 0]]);
});

test("a barricade moves to the road and holds what drives, from its first arrival, but no flier", () => {
  const game = wave({ kind: "raider", count: 3 }, { kind: "chopper" })
    .power("barricade", 500, 560)
    .until("powerEnded");
  expect(game.events("powerUsed")).toMatchObject([{ x: 500, y: 500 }]);
  expect(game.view().enemies.map(({ kind, x }) => [kind, x < 440])).toEqual([
    ["raider", true],
    ["chopper", false],
    ["raider", true],
    ["raider", true],
  ]);
  expect(game.state.tick).toBeLessThan(90 + POWERS.barricade.holdTicks);
});

test("a heavy enemy breaks a barricade without stopping", () => {
  const game = wave({ kind: "colossus" }).power("barricade", 500).until("powerEnded");
  expect([game.state.tick, game.view().enemies[0].x]).toEqual([437, 436]);
});

test("a shell is sent to where an enemy will wait, and not past it", () => {
  const game = wave({ kind: "raider" }).power("barricade", 300).play(60).build("mortar").until("landed");
  expect(game.losses()).toEqual([36]);
});

test("the tank fights from its spot, sees what hides, and leaves", () => {
  const game = wave({ kind: "ghost" }, { kind: "truck", at: 60 }).power("tank", 500, 560).until("powerEnded");
  expect([game.state.kills, game.state.tick, game.state.powers.active]).toEqual([1, 45 + 1200, []]);
});

test("of two players who use one power at once, the second is told", () => {
  const game = scenario();
  const command = { type: "power", power: "tank", x: 5, y: 5 };
  const premise = premiseOf(game.state, command);
  expect(refusalOf(game.state, command, premise)).toBeUndefined();
  expect(refusalOf(game.order(command).state, command, premise).reason).toBe("used");
});

test.each([
  [{ type: "upgrade", slot: 3 }, 303],
  [{ type: "upgrade", slot: 3, branch: 1 }, 323],
  [{ type: "power", power: "tank", x: 1920, y: 1080 }, 207_660_026],
])("%j has its code for good", (command, code) => {
  expect([orderCodes.encode(command), orderCodes.decode(code)]).toEqual([code, command]);
});
