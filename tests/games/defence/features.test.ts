import { expect, test } from "vitest";
import { points } from "./editor/open-editor.ts";
import { scenario } from "./scenario.ts";

const WIDE = { slots: [[1000, 400]], waves: [[{ kind: "colossus" }]] };
/** How far the first enemy is from a Rail when that first fires. */
function openingRange(map) {
  const [{ x, y }] = scenario({ ...WIDE, ...map })
    .build("rail")
    .until("fired")
    .view().enemies;
  return Math.round(Math.hypot(1000 - x, 400 - y) / 10) * 10;
}

test("a hill adds to a tower's range, night takes from it, and a lamp gives some back", () => {
  expect([
    openingRange({}),
    openingRange({ features: [{ kind: "hill", at: [1000, 350] }] }),
    openingRange({ night: true }),
    openingRange({ night: true, features: [{ kind: "lamp", at: [800, 500] }] }),
  ]).toEqual([450, 610, 210, 400]);
});

test("at night a Spotter lights its range for the other towers, and a plain Legend does not", () => {
  const railFires = (help) => {
    const game = scenario({
      ...WIDE,
      night: true,
      slots: [
        [500, 200],
        [200, 400],
      ],
    }).build("rail");
    return help(game)
      .play(400)
      .events("fired")
      .some(({ kind }) => kind === "rail");
  };
  expect([
    railFires((game) => game.specialist("spotter", 1)),
    railFires((game) => game.build("legend", 1)),
  ]).toEqual([true, false]);
});

test("nothing hurts what drives through a tunnel, but a flier is over it", () => {
  const hurtAfter = (kind) => {
    const game = scenario({
      features: [{ kind: "tunnel", at: [100, 500] }],
      waves: [[{ kind }]],
      slots: [[100, 380]],
    });
    return game.build("rattler").power("airstrike", 100).play(70).losses();
  };
  expect([hurtAfter("tank"), hurtAfter("airship")[0] > 0]).toEqual([[0], true]);
});

test("a drawbridge holds all that drive while it is up, however heavy", () => {
  const features = [{ kind: "drawbridge", at: [1000, 500] }];
  const game = scenario({ features, waves: [[{ kind: "colossus" }, { kind: "chopper", at: 10 }]] }).play(
    1199,
  );
  expect(game.view().enemies.map(({ x }) => Math.round(x))).toEqual([856, 1395]);
  expect(game.play(10).view().enemies[0].x).toBe(866);
});

test("a drawbridge holds each route at each of its crossings", () => {
  const loop = points("0,500 1200,500 1200,700 1000,700 1000,0");
  const features = [{ kind: "drawbridge", at: [1000, 500] }];
  const raiders = [{ at: 8 }, { at: 11 }, { at: 13, route: 2 }].map((group) => ({
    kind: "raider",
    ...group,
  }));
  const game = scenario({ features, routes: [loop, points("1900,500 0,500")], waves: [raiders] }).play(1199);
  // Each stands a place further back in its queue than the last.
  expect(game.view().enemies.map(({ x, y }) => [x, y])).toEqual([
    [1000, 644],
    [842, 500],
    [1172, 500],
  ]);
});

test("a tick looks at only a few of the crossings of a route that passes a drawbridge again and again", () => {
  const zigzag = Array.from({ length: 64 }, (_, index) => [index % 2 ? 1900 : 0, 500]);
  const { state, play } = scenario({
    features: [{ kind: "drawbridge", at: [1000, 500] }],
    routes: [zigzag],
  }).play(1000);
  const [stops] = state.drawbridges;
  let looks = 0;
  state.drawbridges[0] = new Proxy(stops, { get: (_, key) => (looks++, stops[key]) });
  play(1);
  expect(stops).toHaveLength(63);
  expect(looks).toBeGreaterThan(0);
  expect(looks).toBeLessThan(12);
});
