import { expect, test } from "vitest";
import {
  levelOf,
  offerAfter,
  UPGRADE_NAMES,
  upgraded,
  UPGRADES,
} from "../../../../src/games/tanks/frontline/upgrades/upgrades.ts";
import { firstSetup, nextSetup, retrySetup } from "../../../../src/games/tanks/play/progress.ts";
import { tankRecording } from "../../../../src/games/tanks/recording.ts";
import { tankSetup } from "../../../../src/games/tanks/setup.ts";
import { create } from "../../../../src/games/tanks/sim/create.ts";
import { RULE_SETS } from "../../../../src/games/tanks/sim/rules.ts";

const start = (options) => tankSetup({ rules: "frontline", stage: 1, seed: 1, ...options });
const after = (setup, name) => upgraded(nextSetup(setup, create(setup), setup.seed + 1), name);

test.each(["easy", "hard"])(
  "a run on %s always has three to choose from, and every setup can be replayed",
  (difficulty) => {
    let setup = start({ difficulty, players: 4 });
    for (let stage = 1; stage < 70; stage++) {
      const offer = offerAfter(setup);
      expect(new Set(offer).size).toBe(3);
      expect(offerAfter(structuredClone(setup))).toEqual(offer);
      setup = after(setup, offer[0]);
      expect(tankRecording.readSetup(setup)).toEqual(setup);
    }
    for (const name of UPGRADE_NAMES.filter((each) => UPGRADES[each].levels < Infinity))
      expect(levelOf(setup, name), name).toBe(UPGRADES[name].levels);
  },
);

test.each(UPGRADE_NAMES)("%s changes the next match", (name) => {
  const setup = start();
  expect(create(after(setup, name))).not.toEqual(create(nextSetup(setup, create(setup), 2)));
});

test("an upgrade stays through later stages and a retry, and ends with its run", () => {
  const setup = after(after(start({ difficulty: "hard" }), "engine"), "jammer");
  expect(retrySetup(setup, 9)).toMatchObject({ upgrades: ["engine", "jammer"], rules: { playerSpeed: 26 } });
  expect(setup.plan.pressure.firePercent).toBeLessThan(
    start({ difficulty: "hard", stage: 3 }).plan.pressure.firePercent,
  );
  expect(firstSetup(setup).rules).toBe(RULE_SETS.frontline.hard);
  expect(firstSetup(setup).upgrades).toBeUndefined();
});

test("a spare tank brings back a player who is out", () => {
  const setup = start({ players: 2 });
  const end = create(setup);
  end.players[1].lives = 0;
  const { players, tanks } = create(upgraded(nextSetup(setup, end, 2), "life"));
  expect(players.map(({ lives }) => lives)).toEqual([4, 1]);
  expect(tanks.filter(({ side }) => side === "player")).toHaveLength(2);
});
