import { hashOfState } from "../../../src/engine/core/hash.ts";
import { HASH_TICKS } from "../../../src/engine/net/limits.ts";
import { tankRoomRules } from "../../../src/games/tanks/online/room-rules.ts";

export const SEATS = 4;
const MOST_TICKS = 36_000;

/**
 * Four bots' play of a day's stage, as each seat's key changes. A daily stage has a fixed seed, so a room that gets
 * these in time plays the very same match.
 */
export function recordPlay(day) {
  const { simulation, firstSetup, createBot } = tankRoomRules;
  const settings = { mode: "daily", rules: "frontline", difficulty: "normal", day };
  const setup = firstSetup({ settings, seats: Array(SEATS).fill("person"), seed: 0 });
  const state = simulation.create(setup);
  const bots = Array.from({ length: SEATS }, (_, seat) => createBot(settings, setup, seat));
  const changes = bots.map(() => []);
  const hashes = new Set();
  while (state.outcome === "playing" && state.tick < MOST_TICKS) {
    const inputs = bots.map((bot) => bot.read(state));
    inputs.forEach((input, seat) => {
      const code = simulation.inputs.encode([input]);
      if (code !== changes[seat].at(-1)?.code) changes[seat].push({ tick: state.tick + 1, code });
    });
    simulation.step(state, simulation.inputs.decode(simulation.inputs.encode(inputs)));
    if (state.tick % HASH_TICKS === 0) hashes.add(hashOfState(state));
  }
  return { choice: { game: "tanks", settings }, changes, hashes, ticks: state.tick };
}
