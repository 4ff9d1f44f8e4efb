import { getMessageBytes, Protocol } from "@colyseus/core";
import { unpack } from "@colyseus/msgpackr";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DIFFICULTIES } from "../../../../src/engine/core/difficulty.ts";
import { hashOf, hashOfState } from "../../../../src/engine/core/hash.ts";
import { MatchLog } from "../../../../src/engine/runner/match-log.ts";
import { MAPS } from "../../../../src/games/defence/maps/campaign.ts";
import { colourOf } from "../../../../src/games/defence/online/markers.ts";
import { defenceRoomRules as rules } from "../../../../src/games/defence/online/room-rules.ts";
import { excessOf, ROOM_LIMITS } from "../../../../src/games/defence/online/settings.ts";
import { ENEMY_KINDS } from "../../../../src/games/defence/sim/rules.ts";
import { SimulatedServer } from "../../../support/simulated-room.ts";
import { distance, VISIONS } from "../../tanks/view/colour-distance.ts";
import { PLAIN } from "../scenario.ts";

const slots = (count) =>
  Array.from({ length: count }, (_, at) => [100 + 60 * (at % 25), 400 + 200 * Math.floor(at / 25)]);
const own = (map) => ({ stage: { ...PLAIN, ...map }, endless: false });
const bytesOf = (payload) => getMessageBytes.raw(Protocol.ROOM_DATA, "m", payload);
/** The code and the one letter of its type come first. */
const overTheWire = (payload) => unpack(bytesOf(payload).subarray(3));

async function playing(settings, count = 1) {
  const server = new SimulatedServer();
  const players = await server.gather(count);
  await server.start(players, { game: "defence", settings });
  return { server, players, host: players[0] };
}

test("every built-in map would fit a room as the host's own", () => {
  for (const stage of MAPS) expect(rules.readSettings({ stage, endless: true }).stage).toEqual(stage);
});

test.for([
  ["slots", (count) => ({ slots: slots(count) })],
  [
    "enemiesInWave",
    (count) => ({ waves: [[{ kind: "mite" }], [{ kind: "mite" }, { kind: "tank", count: count - 1 }]] }),
  ],
  [
    "groups",
    (count) => ({
      waves: Array.from({ length: 100 }, (_, at) => Array(at ? 3 : count - 297).fill({ kind: "mite" })),
    }),
  ],
])("a map may have as many %s as the limit, and no more", ([of, mapWith]) => {
  const most = ROOM_LIMITS[of];
  expect(excessOf(rules.readSettings(own(mapWith(most))).stage)).toBeUndefined();
  expect(() => rules.readSettings(own(mapWith(most + 1)))).toThrow();
});

test("whatever settings the reader takes give a small message, and a match that arrives with the same hash", () => {
  const seconds = fc.oneof(fc.constant(-0), fc.double({ min: 0, max: 2, noNaN: true }));
  const group = fc.record({
    kind: fc.constantFrom(...ENEMY_KINDS),
    count: fc.integer({ min: 1, max: 120 }),
    at: seconds,
    gap: seconds,
  });
  const text = fc.string({
    unit: fc.constantFrom("a", " ", "图", "\ud83d", "\ude00", "\u202e", "\n"),
    maxLength: 45,
  });
  const fields = {
    ...{
      name: text,
      notes: fc.anything(),
      bounty: fc.option(fc.nat(20), { nil: undefined }),
      break: seconds,
    },
    slots: fc.integer({ min: 1, max: 45 }).map(slots),
    waves: fc.array(fc.array(group, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 5 }),
  };
  const map = fc.record(fields, { requiredKeys: [] }).map((some) => ({ ...PLAIN, ...some }));
  const spoilt = fc
    .tuple(map, fc.constantFrom(...Object.keys(PLAIN)), fc.anything())
    .map(([whole, key, value]) => ({ ...whole, [key]: value }));
  const stage = fc.oneof(map, map, spoilt, fc.integer({ min: -1, max: 10 }), fc.anything());
  let taken = 0;
  const property = fc.property(
    fc.oneof(
      {
        weight: 9,
        arbitrary: fc.record({ stage, endless: fc.boolean(), difficulty: fc.constantFrom(...DIFFICULTIES) }),
      },
      fc.anything(),
    ),
    (data) => {
      let settings;
      try {
        settings = rules.readSettings(data);
      } catch {
        return;
      }
      taken++;
      expect(bytesOf(settings).length).toBeLessThan(4000);
      const { simulation } = rules;
      const log = new MatchLog(simulation, rules.firstSetup({ settings, seats: ["person"], seed: 7 }));
      const playOn = ({ state }) => {
        for (const order of [{ type: "build", slot: 0, tower: "rail" }, { type: "call" }])
          simulation.obey(state, order);
        for (let tick = 0; tick < 30; tick++) simulation.step(state, []);
        return hashOfState(state);
      };
      playOn(log);
      const arrived = MatchLog.from(simulation, overTheWire(log.contents()));
      expect(playOn(arrived)).toBe(playOn(log));
      expect(hashOf(simulation.readSetup(arrived.setup))).toBe(hashOf(log.setup));
    },
  );
  fc.assert(property, { seed: 1985, numRuns: 100 });
  expect(taken).toBeGreaterThan(25);
});

test.for([
  [1, "won", undefined, 2],
  [1, "won", "retry", 1],
  [1, "lost", "next", 1],
  [MAPS.length, "won", "next", MAPS.length],
  [PLAIN, "won", "next", 0],
])("after map %j is %s, the choice %s leads to map %i", ([stage, outcome, choice, next]) => {
  const request = { settings: rules.readSettings({ stage, endless: false }), seats: ["person"], seed: 1 };
  const finished = { setup: rules.firstSetup(request), state: { outcome }, choice };
  const { setup, isNewRun } = rules.setupAfter({ ...request, seed: 2 }, finished);
  expect([setup.mapNumber, setup.seed, isNewRun]).toEqual([next, 2, true]);
});

test("a challenge needs a built-in map and an end, and leads to the next map's on the same difficulty", () => {
  const settings = { stage: 9, difficulty: "hard", challenge: true, endless: false };
  for (const bad of [{ stage: PLAIN }, { endless: true }, { difficulty: "cruel" }])
    expect(() => rules.readSettings({ ...settings, ...bad })).toThrow();
  const request = { settings: rules.readSettings(settings), seats: ["person"], seed: 1 };
  const { setup } = rules.setupAfter(request, {
    setup: rules.firstSetup(request),
    state: { outcome: "won" },
  });
  expect(setup).toMatchObject({ mapNumber: 10, difficulty: "hard", challenge: true });
});

test("a machine with two seats has one in the defence, and both again in the tank battle", async () => {
  const server = new SimulatedServer();
  const [host] = await server.gather(1);
  const tanks = host.client.choice.value;
  host.send("wantSeats", 2);
  for (const [choice, seats] of [
    [{ game: "defence", settings: rules.defaultSettings }, [0]],
    [tanks, [0, 1]],
  ]) {
    host.send("choose", choice);
    await server.run(200);
    expect(host.client.ownSeats.value).toEqual(seats);
  }
});

test("the largest fight that a room allows is slowed to normal speed, and goes on", async () => {
  const wave = (count) => [{ kind: "colossus", count, gap: 0 }];
  const most = ROOM_LIMITS.enemiesInWave;
  const waves = [most, most, most, 999 - 3 * most, most].map(wave);
  const { server, host } = await playing(own({ waves, money: 1_000_000, slots: slots(ROOM_LIMITS.slots) }));
  const { runner, log } = host.match;
  host.send("speed", 4);
  for (let slot = 0; slot < ROOM_LIMITS.slots; slot++)
    runner.order({ type: "build", slot, tower: "rattler" });
  await server.until(() => host.view.speed === 4);
  for (let call = 0; call < 4; call++) runner.order({ type: "call" });
  await server.run(400);
  expect(log.state.enemies).toHaveLength(999 + most);
  expect([host.view.speed, host.view.clock.speed, host.denials]).toEqual([1, 1, []]);
});

test("someone who comes late is told what the others point at", async () => {
  const { server, host } = await playing(rules.defaultSettings);
  host.send("cursor", 3);
  await server.run(100);
  const late = server.addPlayer({ code: host.client.connection.code });
  await server.until(() => late.match);
  expect([...late.client.cursors.value]).toEqual([[host.id, 3]]);
});

test.each(Object.keys(VISIONS))("the four markers differ to someone whose vision is: %s", (vision) => {
  for (let seat = 0; seat < 4; seat++)
    for (let other = 0; other < seat; other++)
      expect(distance(colourOf(seat), colourOf(other), VISIONS[vision])).toBeGreaterThan(20);
});
