import { expect, test } from "vitest";
import { scenario } from "./scenario.ts";

const wave = (groups, map = {}) => scenario({ waves: [groups], ...map });

test("a Warden shields those near it, but not itself or those far off", () => {
  const game = wave([{ kind: "truck" }, { kind: "warden", at: 0.3 }, { kind: "truck", at: 6 }]).play(366);
  expect(game.state.enemies.map(({ status }) => status?.shielded ?? false)).toEqual([true, false, false]);
  expect(game.build("legend").until("landed").losses()).toEqual([8, 0, 0]);
});

test("a Carrier splits where it falls, and its wave is not over until its Mites are gone", () => {
  const game = wave([{ kind: "carrier" }])
    .build("rail")
    .until("split")
    .order({ type: "sell", slot: 0 });
  game.until("ended");
  const [{ x }] = game.events("split");
  expect(game.events("entered").slice(1)).toMatchObject(Array(6).fill({ kind: "mite", x }));
  expect(game.state.lives).toBe(4);
});

test.each([
  ["nothing", (game) => game, 0],
  ["a Legend by the road", (game) => game.build("legend", 1), 1],
  ["a Legend far from the road", (game) => game.build("legend", 2), 0],
  ["a Spotter far from the road", (game) => game.specialist("spotter", 2), 1],
  ["a barricade", (game) => game.power("barricade", 500), 1],
])("a Ghost passes a Rail unless it is revealed: %s", (_, help, kills) => {
  const slots = [
    [500, 400],
    [500, 600],
    [500, 720],
  ];
  const game = help(wave([{ kind: "ghost" }], { slots }).build("rail"));
  expect(game.play(2).view().enemies[0].hidden).toBe(true);
  expect(game.until("ended").state.kills).toBe(kills);
});

test("a Jammer stops the nearest tower for three seconds", () => {
  const game = wave([{ kind: "jammer" }, { kind: "colossus" }], {
    slots: [
      [250, 420],
      [250, 640],
    ],
  });
  game.play(2).build("flak", 1).build("legend", 0).until("jammed", 1);
  const [{ slot, tick }] = game.until("fired").events("jammed");
  expect([slot, game.ticksOf("fired")[0] - tick]).toEqual([0, 180]);
});

test("a Mimic turns against what has hurt it most", () => {
  const game = wave([{ kind: "mimic" }])
    .build("legend")
    .until("adapted");
  expect(game.until("landed", 3).losses()).toEqual([20 + 20 + 4]);
  game.order({ type: "sell", slot: 0 }).build("rail", 1).until("adapted", 2);
  expect(game.events("adapted").map(({ to }) => to)).toEqual(["bullet", "beam"]);
});

test("a Gunship's armour and resistance both count", () => {
  expect(
    wave([{ kind: "gunship" }])
      .build("legend")
      .until("landed")
      .losses(),
  ).toEqual([9]);
});

test.each([
  ["juggernaut", "buggy", false],
  ["airship", "chopper", true],
])("the %s goes through three phases, launches, and ends on the ground", (kind, launched, flies) => {
  const game = wave([{ kind }], { lives: 99 }).play(2);
  const [boss] = game.state.enemies;
  expect(boss.flies).toBe(flies);
  game.specialist("breaker").order({ type: "aim", slot: 0, aim: "strongest" }).until("phaseBegan", 2);
  expect([game.view().enemies[0].phase, boss.flies]).toEqual([2, false]);
  expect(game.events("entered")[1].kind).toBe(launched);
});

test("one great hit takes a boss through all its phases", () => {
  const game = wave([{ kind: "airship" }])
    .specialist("breaker")
    .until("fired");
  game.state.enemies[0].hp = 1;
  expect(game.until("landed").events("split")).toHaveLength(1);
});
