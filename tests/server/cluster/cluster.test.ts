// Two real processes on a real Redis. Each test goes on from the one before, since starting them takes the most time.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { writeReplayFile } from "../../../src/engine/replay/file.ts";
import { WRONG_TRIES } from "../../../src/server/online/server-limits.ts";
import { startJoinedProcess } from "../../support/joined-processes.ts";
import { healthAt, joinRealRoom, until, versionAt } from "../../support/real-room.ts";
import { redisFor, startRedis } from "../../support/redis.ts";
import { verify } from "../../support/verify.ts";
import { expectRefusal, run, saved } from "../command.ts";

const PASSWORD = "very-secret";
const program = redisFor("the test of two processes that share rooms through Redis");

describe.skipIf(!program)("two processes on one Redis", () => {
  let redis, one, other, version;
  /** By the process that holds their room. The host came through that one, and the guest through the other. */
  const players = {};

  let asked = 0;
  const ask = (process, code, headers) =>
    fetch(new URL(`matchmake/joinById/${code}`, process.url), {
      method: "POST",
      // From a new address each time, so that waiting for an answer does not use up the tries.
      headers: { "x-forwarded-for": `2001:db8:${++asked}::1`, ...headers },
      body: JSON.stringify({ version, name: "" }),
    });
  const answer = async (...what) => (await ask(...what)).json();
  const codeIn = ([host]) => host.connection.code;
  const tickOf = (player) => player.match.value?.log.state.tick ?? 0;

  async function playOn(room) {
    const ticks = room.map(tickOf);
    await until(() => room.every((player, at) => tickOf(player) > ticks[at]));
    expect(room.map(({ differences }) => differences)).toEqual([0, 0]);
  }

  async function comeBack(player) {
    player.connection.reconnect();
    await until(() => !player.connection.status.value.endsWith("connecting"));
    expect(player.connection.ending.value).toBeUndefined();
  }

  beforeAll(async () => {
    redis = await startRedis(program, { password: PASSWORD });
    const flags = ["--trust-proxy"];
    [one, other] = await Promise.all(
      ["", "/b"].map((path) => startJoinedProcess(redis.url, { path, flags })),
    );
    version = await versionAt(one.url);
  });
  afterAll(() => Promise.all([one?.kill(), other?.kill(), redis?.stop()]));

  test("a room's link works on either", async () => {
    for (const [name, home, away] of [
      ["one", one, other],
      ["other", other, one],
    ]) {
      const host = await joinRealRoom(home.url);
      const guest = await joinRealRoom(away.url, host.connection.code);
      await until(() => guest.ownSeats.value.length > 0);
      expect(await healthAt(home.url)).toEqual({ rooms: 1, players: 2 });
      host.send(["start", null]);
      players[name] = [host, guest];
    }
  });

  test("each accepts the other's pages, and lets its own reach the other and nobody else", async () => {
    const { origin } = new URL(other.url);
    const accepted = await ask(one, codeIn(players.one), { origin });
    expect([accepted.status, accepted.headers.get("access-control-allow-origin")]).toEqual([200, origin]);
    const refused = await ask(one, codeIn(players.one), { origin: "http://127.0.0.1:1" });
    expect([refused.status, refused.headers.get("access-control-allow-origin")]).toEqual([403, null]);

    const relay = await fetch(`${one.url}relay/${other.publicAddress}`);
    expect(relay.headers.get("content-security-policy").replaceAll(other.publicAddress, "B")).toBe(
      "default-src 'none'; connect-src http://B/ https://B/ ws://B/ wss://B/",
    );
    expect((await fetch(`${one.url}relay/127.0.0.1:1`)).status).toBe(404);
  });

  test("both know an ended room, and count an address's wrong tries together", async () => {
    const lonely = await joinRealRoom(one.url);
    lonely.leave();
    await until(async () => (await healthAt(one.url)).rooms === 1);
    await until(async () => (await answer(other, lonely.connection.code)).error === "ended");

    const guesser = { "x-forwarded-for": "192.0.2.1" };
    const guesses = Array.from({ length: WRONG_TRIES.burst }, () => answer(one, "BBBBBBBB", guesser));
    expect(new Set((await Promise.all(guesses)).map(({ error }) => error))).toEqual(new Set(["unknown"]));
    // A right code spends no try, so only those made at the first process can lead to this.
    await until(async () => (await answer(other, codeIn(players.other), guesser)).error === "tooManyTries");
  });

  test("a wrong password stops the command with one line that does not hold it", () => {
    const result = run("--redis", redis.url.replace("very", "not"), "--public-address", "127.0.0.1:1");
    expectRefusal(result, "WRONGPASS");
    expect(result.stderr).not.toContain("secret");
  });

  test("without Redis rooms play on, and an empty Redis learns of them again", async () => {
    await redis.stop();
    await until(() => [one, other].every(({ log }) => log.includes("Redis is lost")));
    await comeBack(players.one[1]);
    await playOn(players.one);
    expect(await answer(other, codeIn(players.one))).toEqual({ error: "serverGone" });
    const [left, kept] = [await joinRealRoom(one.url), await joinRealRoom(one.url)];
    left.leave();

    redis = await startRedis(program, { port: redis.port, password: PASSWORD });
    for (const code of [codeIn(players.one), kept.connection.code])
      await until(async () => (await answer(other, code)).room?.publicAddress === one.publicAddress);
    kept.leave();
  });

  test("when one is killed, its players keep their match and the other's rooms play on", async () => {
    await playOn(players.other);
    await other.kill();
    const [, guest] = players.other;
    await until(() => guest.connection.ending.value);
    expect(guest.connection.ending.value).toBe("serverGone");
    const replay = await writeReplayFile(guest.match.value.log.replay());
    const file = saved("kept.bsreplay", Buffer.from(await replay.arrayBuffer()));
    expect(verify(file)).toMatchObject({ ticks: tickOf(guest), outcome: "playing" });

    // This one's page came from the dead process.
    await comeBack(players.one[1]);
    await playOn(players.one);
    expect(await answer(one, codeIn(players.other))).toEqual({ error: "unknown" });
    expect((await joinRealRoom(one.url)).connection.status.value).toBe("connected");
  });

  test("the last one stops cleanly without Redis, and neither has logged the password", async () => {
    await redis.stop();
    expect(await one.kill("SIGTERM")).toBe(0);
    await until(() => players.one[0].connection.ending.value === "serverStopping");
    expect(one.log + other.log).toMatch(/^(?:Brick & Steel is at .*\n|brick-and-steel: Redis is .*\n)+$/);
    expect(one.log + other.log).not.toContain(PASSWORD);
  });
});
