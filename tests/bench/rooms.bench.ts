// The server under load. The players are in one other process, so it wants two cores to itself.
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { build } from "vite";
import { gameVersion } from "../../src/build/game-version.ts";
import { delayingProxy } from "../support/delaying-proxy.ts";
import { startJoinedProcess } from "../support/joined-processes.ts";
import { healthAt, joinRealRoom, until } from "../support/real-room.ts";
import { redisFor, startRedis } from "../support/redis.ts";
import { startProgram } from "./rooms/programs.ts";

const ROOMS = Number(process.env.ROOMS ?? 200);
const SECONDS = Number(process.env.PLAY_SECONDS ?? 60);
const SEATS = 4;
const BUILT = "test-results/rooms";

const program =
  (name) =>
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async ({}, use) => {
    const started = await startProgram(`${BUILT}/${name}.js`);
    await use(started);
    await started.stop();
  };
const test = base.extend({ server: program("measured-server"), crowd: program("crowd") });

const percent = (share, digits = 1) => `${(100 * share).toFixed(digits)}%`;
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
const growth = (before, after) =>
  Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));

// Built as the command is, so that it runs as fast.
test.beforeAll(() =>
  build({
    configFile: false,
    logLevel: "warn",
    define: { BUILT_GAME_VERSION: JSON.stringify(gameVersion()) },
    build: {
      ssr: true,
      outDir: BUILT,
      rolldownOptions: {
        input: ["tests/bench/rooms/measured-server.ts", "tests/bench/rooms/crowd.ts"],
        output: { topLevelVar: false },
      },
    },
  }),
);

test(`one process, with ${ROOMS} rooms of four`, async ({ server, crowd }) => {
  const empty = await server.call("memory");
  await crowd.call("open", ROOMS, await server.call("url"));
  await sleep(10_000);
  const before = await crowd.call("tally");
  await server.call("startTiming");
  await sleep(SECONDS * 1000);
  const { seconds, ticks, inTime, lateMs, cores } = await server.call("timing");
  const { inputs, hashes, sameHashes, closed } = growth(before, await crowd.call("tally"));
  const full = await server.call("memory");
  const busy = cores.user + cores.system;
  console.table({
    "ticks less than one tick late (aim 99%)": percent(inTime, 2),
    "lateness: median, 99%, most (ms)": lateMs.map((ms) => ms.toFixed(1)).join(", "),
    "of the time, rooms were playing": percent(ticks / (ROOMS * 60 * seconds)),
    "of the hashes, those of the recorded play": percent(sameHashes / hashes),
    "key changes a player a second": (inputs / (ROOMS * SEATS * seconds)).toFixed(1),
    "of one core: in all, in the kernel": `${percent(busy)}, ${percent(cores.system)}`,
    "of one core, for a room": percent(busy / ROOMS, 2),
    "heap and buffers for a room (kB)": ((full.used - empty.used) / ROOMS / 1000).toFixed(0),
    "resident: empty, full (MB)": `${megabytes(empty.rss)}, ${megabytes(full.rss)}`,
  });
  expect(closed).toBe(0);
});

test("memory over 1,000 rooms made, played in and left", async ({ server, crowd }) => {
  test.setTimeout(900_000);
  const url = await server.call("url");
  const rows = {};
  // The first 200 fill the caches.
  for (let made = -100; made <= 1000; made += 100) {
    await crowd.call("open", 100, url);
    await crowd.call("leave");
    await until(async () => (await healthAt(url)).rooms === 0);
    await sleep(1000);
    const { used, rss } = await server.call("memory");
    if (made >= 0)
      rows[made] = {
        "heap and buffers (MB)": Number(megabytes(used)),
        "resident (MB)": Number(megabytes(rss)),
      };
  }
  console.table(rows);
  expect(rows[1000]["heap and buffers (MB)"]).toBeLessThan(1.1 * rows[0]["heap and buffers (MB)"]);
});

test("a player's traffic, at a round trip of 150 ms", async ({ server, crowd }) => {
  const rooms = 10;
  const proxy = await delayingProxy(new URL(await server.call("url")).port, {
    roundTripMs: 150,
    jitterMs: 30,
  });
  await crowd.call("open", rooms, proxy.address);
  const before = { ...proxy.bytes, ...(await crowd.call("tally")) };
  await sleep(SECONDS * 1000);
  const { up, down, ticks } = growth(before, { ...proxy.bytes, ...(await crowd.call("tally")) });
  proxy.stop();
  const [sent, received] = [up, down].map((bytes) => Math.round(bytes / (ticks / 60)));
  console.table({ "bytes a second of play (aim 2,000)": { sent, received } });
  expect(Math.max(sent, received)).toBeLessThan(2000);
});

test("one of two processes killed", async ({ crowd }) => {
  const rooms = 20;
  const redisProgram = redisFor("the benchmark of two processes");
  test.skip(!redisProgram, "It needs Redis.");
  const redis = await startRedis(redisProgram);
  const [kept, killed] = await Promise.all([startJoinedProcess(redis.url), startJoinedProcess(redis.url)]);
  try {
    await crowd.call("open", rooms, kept.url, killed.url);
    await crowd.call("open", rooms, killed.url, kept.url);
    const inLobby = { loadSimulation: () => new Promise(() => {}) };
    const host = await joinRealRoom(killed.url, undefined, inLobby);
    const guest = await joinRealRoom(kept.url, host.connection.code, inLobby);
    const before = await crowd.call("tally", kept.url);
    const startMs = performance.now();
    await killed.kill();
    const toldAfter = ({ connection }) => until(() => connection.ending.value && performance.now() - startMs);
    const [guestMs, hostMs] = await Promise.all([guest, host].map(toldAfter));
    const { ticks, closed, hashes, sameHashes } = growth(before, await crowd.call("tally", kept.url));
    console.table({
      "the other's players: cut off": closed,
      "the other's players: ticks a second": (
        ticks /
        (rooms * SEATS) /
        ((performance.now() - startMs) / 1000)
      ).toFixed(1),
      "the other's players: hashes of the recorded play": percent(sameHashes / hashes),
      "its own players: told, with a page from the other (ms)": Math.round(guestMs),
      "its own players: told, with a page from itself (ms)": Math.round(hostMs),
    });
    expect([closed, guest.connection.ending.value, host.connection.ending.value]).toEqual([
      0,
      "serverGone",
      "serverGone",
    ]);
  } finally {
    await Promise.all([kept.kill(), killed.kill(), redis.stop()]);
  }
});
