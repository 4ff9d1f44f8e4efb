import { expect, test } from "vitest";
import { TOWER_KINDS } from "../../../src/games/defence/sim/rules.ts";
import { BRANCHES, JOBS, SPECIALISTS } from "../../../src/games/defence/sim/specialists/table.ts";
import { scenario } from "./scenario.ts";

/** Too tough to die, and not heavy, as its health comes from the map's growth. */
const tough = (groups, map = {}, enemies = {}) =>
  scenario({ growth: 1000, waves: Array(30).fill(groups), ...map }, enemies, { firstWave: 30 });
const trucks = (count, gap = 0.4) => [{ kind: "truck", count, gap }];
const atTop = (kind) =>
  scenario().build(kind).order({ type: "upgrade", slot: 0 }).order({ type: "upgrade", slot: 0 });

test.each(TOWER_KINDS.flatMap((kind) => [0, 1].map((branch) => [kind, branch])))(
  "a %s at level 3 takes branch %i, pays for it, and can go no further",
  (kind, branch) => {
    const game = atTop(kind);
    const { money } = game.state;
    const specialist = BRANCHES[kind][branch];
    game.order({ type: "upgrade", slot: 0, branch }).order({ type: "upgrade", slot: 0, branch: 1 - branch });
    expect(game.view().towers).toMatchObject([{ kind, level: 4, specialist }]);
    expect(money - game.state.money).toBe(SPECIALISTS[specialist].price);
    expect(game.events("refused")).toMatchObject([{ reason: "topLevel" }]);
  },
);

test.each([undefined, 2, -1, "0", null])("level 3 is the top with the branch %j", (branch) => {
  expect(atTop("rail").order({ type: "upgrade", slot: 0, branch }).events("refused")).toMatchObject([
    { reason: "topLevel" },
  ]);
});

test("what a Spotter has hit takes more damage", () => {
  const game = tough(trucks(1)).specialist("spotter").until("landed", 2);
  expect(game.losses()).toEqual([SPECIALISTS.spotter.damage + Math.ceil(SPECIALISTS.spotter.damage * 1.3)]);
});

test("a Hunter finishes off what is nearly dead for more pay, unless it is heavy", () => {
  const rewardsOf = (kind) => {
    const game = tough([{ kind }]).specialist("hunter").until("fired");
    game.state.enemies[0].hp = game.state.enemies[0].fullHp >> 2;
    return game
      .until("landed")
      .events("killed")
      .map(({ reward }) => reward);
  };
  expect([rewardsOf("truck"), rewardsOf("colossus")]).toEqual([[7], []]);
});

test("a Shredder takes off armour, hit by hit, until there is none", () => {
  const game = tough([{ kind: "tank" }])
    .specialist("shredder")
    .until("landed", 12);
  expect(game.losses()).toEqual([12 * SPECIALISTS.shredder.damage - 55]);
});

test("what a Torch has lit burns on for a while, and cannot be mended", () => {
  const game = tough([...trucks(1), { kind: "mender" }])
    .specialist("torch")
    .until("landed");
  game.order({ type: "sell", slot: 0 }).play(30);
  const [before] = game.losses();
  expect(game.play(120).losses()[0] - before).toBe(4 * JOBS.torch.burnDamage);
  expect(game.play(300).state.enemies[0].status.burn).toBeNull();
});

test("an idle Miner lays its mines on the road, which blow up under what hides, and go when it is sold", () => {
  const game = tough([{ kind: "ghost" }], { start: 15 })
    .specialist("miner")
    .play(890);
  expect(game.events("mineLaid").map(({ y }) => y)).toEqual(Array(JOBS.miner.mostMines).fill(500));
  expect(game.until("mineBlew").losses()).toEqual([JOBS.miner.damage]);
  expect(game.order({ type: "sell", slot: 0 }).play(60).state.mines).toEqual([]);
});

test("a Miner that reaches no road does not search it again and again", () => {
  const { state, play } = scenario({ start: undefined, slots: [[500, 0]] })
    .specialist("miner")
    .play(1);
  const [{ legs }] = state.routes;
  let looks = 0;
  state.routes[0].legs = new Proxy(legs, { get: (_, key) => (looks++, legs[key]) });
  play(5 * JOBS.miner.idleTicks);
  expect([looks, state.mines]).toEqual([0, undefined]);
});

test("a Hammer throws an enemy back, and not again at once", () => {
  const [thrown, left] = [tough(trucks(1)).specialist("hammer").until("landed", 2), tough(trucks(1))];
  left.play(thrown.state.tick);
  expect(left.view().enemies[0].x - thrown.view().enemies[0].x).toBeCloseTo(JOBS.hammer.distance);
});

test("a Glacier stops an enemy dead, and a Mortar's shell then shatters it", () => {
  const game = tough(trucks(1)).specialist("glacier").until("frozen");
  const [[{ x }], [before]] = [game.view().enemies, game.losses()];
  game.order({ type: "sell", slot: 0 }).build("mortar", 1).until("shattered");
  expect(game.view().enemies[0].x).toBe(x);
  expect(game.losses()[0] - before).toBe(3 * 36);
  expect(game.play(1).view().enemies[0].x).toBeGreaterThan(x);
});

test("towers near a Cooler reload faster and are not jammed, until it is sold", () => {
  const game = tough([{ kind: "jammer" }])
    .specialist("cooler")
    .build("legend", 1)
    .play(330);
  const [first, second] = game.events("fired").filter(({ slot }) => slot === 1);
  expect([second.tick - first.tick, game.events("jammed")]).toEqual([30, []]);
  expect(game.order({ type: "sell", slot: 0 }).until("jammed").view().towers[0].jammed).toBe(true);
});

test("a Lance hits all on its line, and nothing beside it", () => {
  const hurtFrom = (slot) =>
    tough(trucks(4, 0.6), { slots: [slot] })
      .play(120)
      .specialist("lance")
      .until("landed")
      .losses()
      .filter(Boolean);
  expect([hurtFrom([500, 520]).length, hurtFrom([230, 100]).length]).toEqual([4, 1]);
});

test("a Breaker hits harder with each shot at one target, and starts afresh on the next", () => {
  const game = tough(trucks(2, 2)).specialist("breaker");
  const { damage } = SPECIALISTS.breaker;
  expect(game.until("landed", 3).losses()[0]).toBe(
    3 * damage + Math.floor((35 * damage) / 100) + Math.floor((70 * damage) / 100),
  );
  game.state.enemies[0].hp = 1;
  expect(game.until("landed", 5).losses()).toEqual([damage]);
});

test("an Arc jumps four times, and through shields", () => {
  const game = tough([{ kind: "warden", at: 0.1 }, ...trucks(7, 0.2)])
    .specialist("arc")
    .until("landed");
  expect(game.state.enemies[0].status.shielded).toBe(true);
  expect(game.losses().filter(Boolean)).toEqual(Array(5).fill(SPECIALISTS.arc.damage));
});

test("a Harpoon pulls a flier down to where a Rail can hit it, for a while", () => {
  const game = tough([{ kind: "chopper" }])
    .specialist("harpoon")
    .build("rail", 1)
    .until("grounded");
  game.order({ type: "sell", slot: 0 }).play(JOBS.harpoon.groundedTicks - 1);
  expect(game.losses()[0]).toBe(SPECIALISTS.harpoon.damage + 3 * 100);
  expect([game.state.enemies[0].flies, game.play(1).state.enemies[0].flies]).toEqual([false, true]);
});

test("the health taken is counted for each tower, without what was more than an enemy had", () => {
  const game = scenario({ waves: [trucks(2, 3)] }).build("rail", 1);
  game.state.dealt = {};
  expect(game.until("ended").state.dealt).toEqual({ "rail 1": 120 });
});
