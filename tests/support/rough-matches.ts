// Whole matches between four machines on bad lines, in simulated time.
import { hashOfState } from "../../src/engine/core/hash.ts";
import { chance, createRandom, pick, randomBelow } from "../../src/engine/core/random.ts";
import { TOWER_KINDS } from "../../src/games/defence/sim/rules.ts";
import { Line, SimulatedServer } from "./simulated-room.ts";

const STALL_MS = 1000;
const MOVES = [null, "up", "up", "right", "down", "left"];

export const farLine = () => new Line({ roundTripMs: 150, jitterMs: 30 });

/** Every mode in turn. */
export function choiceFor(index, random) {
  const mode = ["campaign", "versus", "survival", "campaign", "daily", "defence"][index % 6];
  if (mode === "defence")
    return { game: mode, settings: { stage: 1 + randomBelow(random, 8), endless: false } };
  const settings = {
    mode,
    rules: pick(random, ["standard", "arcade", "frontline"]),
    difficulty: pick(random, ["easy", "normal", "hard"]),
    stage: 1 + randomBelow(random, mode === "versus" ? 8 : 35),
    day: `2027-03-${10 + randomBelow(random, 20)}`,
  };
  return { game: "tanks", settings };
}

/** About six changes a second, which is brisk for a person. */
function randomKeys(random) {
  let input = {};
  return () => (input = chance(random, 10) ? { move: pick(random, MOVES), fire: chance(random, 30) } : input);
}

function randomOrder(random, { setup }) {
  const type = pick(random, ["build", "build", "upgrade", "upgrade", "sell", "call"]);
  return { type, slot: randomBelow(random, setup.map.slots.length), tower: pick(random, TOWER_KINDS) };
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
