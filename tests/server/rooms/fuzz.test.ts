import fc from "fast-check";
import { expect, test } from "vitest";
import { hashOfState } from "../../../src/engine/core/hash.ts";
import { CALLS, readClientMessage } from "../../../src/engine/net/client-messages.ts";
import { MOST_SEATS } from "../../../src/engine/net/limits.ts";
import { checkReplay } from "../../../src/engine/runner/seekable-replay.ts";
import { SimulatedServer } from "../../support/simulated-room.ts";

const small = fc.nat(3);
const any32 = fc.oneof(small, fc.nat(400), fc.integer({ min: 0, max: 2 ** 32 - 1 }));
const tankSettings = fc.record({
  mode: fc.constantFrom("campaign", "versus", "survival"),
  rules: fc.constantFrom("standard", "frontline"),
  difficulty: fc.constant("hard"),
});

/** Each is well formed, though most make no sense where they come. */
const PAYLOADS = {
  ping: fc.tuple(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.nat(2), fc.nat(60_000)),
  input: fc.tuple(small, any32, small, any32),
  order: fc.tuple(small, any32, any32, small),
  name: fc.string({ unit: "binary", maxLength: 40 }),
  wantSeats: fc.nat(2),
  votePause: fc.boolean(),
  voteNext: fc.record({ match: small, choice: fc.string() }),
  speed: fc.nat(8),
  call: fc.record({ call: fc.constantFrom(...CALLS) }),
  cursor: any32,
  choose: fc.oneof(
    fc.record({ game: fc.constant("tanks"), settings: fc.oneof(tankSettings, fc.jsonValue()) }),
    fc.record({ game: fc.constant("defence"), settings: fc.constant({ stage: 2, endless: true }) }),
  ),
  removeBot: small,
  swapSeats: fc.tuple(small, small),
  remove: fc.nat(6),
  lock: fc.boolean(),
  ...Object.fromEntries(["resync", "addBot", "start", "toLobby"].map((type) => [type, fc.constant(null)])),
};
const message = fc.oneof(
  ...Object.entries(PAYLOADS).map(([type, payload]) => fc.tuple(fc.constant(type), payload)),
);

test("the reader takes every well-formed message as it is", () => {
  const property = fc.property(message, (sent) => void expect(readClientMessage(...sent)).toEqual(sent));
  fc.assert(property, { seed: 1985, numRuns: 500 });
});

test("the reader never throws, and lets through only small plain data", () => {
  const type = fc.oneof(fc.constantFrom(...Object.keys(PAYLOADS), "__proto__", "toString"), fc.anything());
  const payload = fc.anything({ withBigInt: true, withTypedArray: true, withDate: true, withMap: true });
  let refused = 0;
  const property = fc.property(type, payload, (...sent) => {
    const read = readClientMessage(...sent);
    if (!read) refused++;
    else if (read[0] !== "choose") expect(JSON.stringify(read).length).toBeLessThan(700);
  });
  fc.assert(property, { seed: 1985, numRuns: 2000 });
  expect(refused).toBeGreaterThan(1900);
});

test.for([
  ["input", [1, 1, 4, 0]],
  ["input", [1, 1.5, 0, 0]],
  ["input", [1, -1, 0, 0]],
  ["input", [1, 1, 0, 0, 0]],
  ["ping", [NaN, 0, 0]],
  ["call", { call: "any words" }],
  ["name", "a".repeat(101)],
  ["constructor", null],
])("%s with %j is no message", ([type, payload]) => {
  expect(readClientMessage(type, payload)).toBeUndefined();
});

test("whatever its members say, a room stays whole and its pages agree", async () => {
  const fromHost = fc.tuple(fc.constant(0), fc.constant(["start", null]), fc.constant(3000));
  const step = fc.oneof(
    { weight: 20, arbitrary: fc.tuple(fc.nat(4), message, fc.constantFrom(10, 10, 200)) },
    { weight: 1, arbitrary: fromHost },
  );
  let played = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 60 }), async (steps) => {
    const server = new SimulatedServer();
    const players = await server.gather(5);
    const { game } = players[0].room;
    for (const [who, sent, waitMs] of steps) {
      players[who].client.send(sent);
      await server.run(waitMs);
      expect(game.seats.length).toBeLessThanOrEqual(MOST_SEATS);
    }
    expect(players.map(({ client }) => client.differences)).toEqual([0, 0, 0, 0, 0]);
    if (!game.run) return;
    const { log } = game.run.match;
    played += log.position;
    expect(hashOfState((await checkReplay(log.simulation, log.replay())).end)).toBe(hashOfState(log.state));
  });
  await fc.assert(property, { seed: 1985, numRuns: 20 });
  expect(played).toBeGreaterThan(2000);
});
