// Whole matches between four machines on bad lines, in simulated time.
import { DIFFICULTIES } from "../../src/engine/core/difficulty.ts";
import { hashOfState } from "../../src/engine/core/hash.ts";
import { chance, createRandom, pick, randomBelow } from "../../src/engine/core/random.ts";
import { MAPS } from "../../src/games/defence/maps/campaign.ts";
import { POWER_NAMES } from "../../src/games/defence/sim/powers/table.ts";
import { TOWER_KINDS } from "../../src/games/defence/sim/rules.ts";
import { Line, SimulatedServer } from "./simulated-room.ts";

const STALL_MS = 1000;
const MOVES = [null, "up", "up", "right", "down", "left"];

export const farLine = () => new Line({ roundTripMs: 150, jitterMs: 30 });

/** Every mode in turn. */
export function choiceFor(index, random) {
  const mode = ["campaign", "versus", "survival", "campaign", "daily", "defence"][index % 6];
  if (mode === "defence") return { game: mode, settings: defenceSettings(random, index % 12 < 6) };
  const settings = {
    mode,
    rules: pick(random, ["standard", "arcade", "frontline"]),
    difficulty: pick(random, DIFFICULTIES),
    stage: 1 + randomBelow(random, mode === "versus" ? 8 : 35),
    day: `2027-03-${10 + randomBelow(random, 20)}`,
  };
  return { game: "tanks", settings };
}

/** Random play seldom saves up for a specialist, so a rich host brings a copy of the map with more money. */
function defenceSettings(random, isRich) {
  const [index, difficulty] = [randomBelow(random, MAPS.length), pick(random, DIFFICULTIES)];
  const stage = isRich ? { ...MAPS[index], money: 5000 } : index + 1;
  return { stage, difficulty, challenge: !isRich && chance(random, 30), endless: false };
}

/** About six changes a second, which is brisk for a person. */
function randomKeys(random) {
  let input = {};
  return () => (input = chance(random, 10) ? { move: pick(random, MOVES), fire: chance(random, 30) } : input);
}

/** Upgrades go to the highest tower, or none would ever fork. Powers are aimed at a road, which a barricade needs. */
function randomOrder(random, { setup: { map }, towers }) {
  const type = pick(random, ["build", "upgrade", "upgrade", "upgrade", "sell", "call", "power"]);
  if (type === "power") {
    const [x, y] = pick(random, pick(random, map.routes));
    return { type, power: pick(random, POWER_NAMES), x, y };
  }
  const [highest] = towers
    .filter(({ specialist }) => !specialist)
    .sort((one, other) => other.level - one.level);
  const slot = type === "upgrade" && highest ? highest.slot : randomBelow(random, map.slots.length);
  return { type, slot, tower: pick(random, TOWER_KINDS), branch: randomBelow(random, 2) };
}

/**
 * Plays one match to its outcome or for `mostSeconds`. Each machine's line stalls for a second about every 20.
 * The server's log, and each machine's, are in what it returns.
 */
export async function playRoughMatch(index, mostSeconds) {
  const random = createRandom(index);
  const server = new SimulatedServer({ seed: index });
  const players = await server.gather(4, () => ({ line: farLine(), read: randomKeys(random) }));
  const choice = choiceFor(index, random);
  await server.start(players, choice);
  const { match } = players[0].room.game.run;
  let stalls = 0;
  for (let second = 0; second < mostSeconds && !match.isOver; second++) {
    for (const player of players) {
      if (chance(random, 5)) [player.line.stalledUntilMs, stalls] = [server.now() + STALL_MS, stalls + 1];
      const { runner } = player.match;
      for (let turn = 0; turn < 2; turn++)
        if (choice.game === "defence" && chance(random, 40)) runner.order(randomOrder(random, runner.state));
      await server.run(250);
    }
  }
  if (!match.isOver) for (const player of players) player.send("votePause", true);
  await server.run(STALL_MS + 500);
  const hash = hashOfState(match.log.state);
  const differences = players.reduce(
    (sum, { client, match: own }) => sum + client.differences + Number(hashOfState(own.log.state) !== hash),
    0,
  );
  return { players, log: match.log, isOver: match.isOver, stalls, differences };
}
