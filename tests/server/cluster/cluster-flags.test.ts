import { expect, test } from "vitest";
import { readClusterFlags } from "../../../src/server/cluster/cluster-flags.ts";
import { connectToRedis } from "../../../src/server/cluster/redis.ts";
import { freePort } from "../../support/free-port.ts";

const REDIS = "redis://:secret@127.0.0.1";

test("the flags give Redis's address and this process's", () => {
  expect(readClusterFlags()).toBeUndefined();
  expect(readClusterFlags("rediss://ann:p%40ss@redis.example:7000/2", "games.example:443/a/")).toEqual({
    redis: {
      ...{ host: "redis.example", port: 7000, db: 2, username: "ann", password: "p@ss" },
      tls: { servername: "redis.example" },
    },
    publicAddress: "games.example:443/a",
  });
  expect(readClusterFlags("redis://[::1]", "a:1").redis).toMatchObject({ host: "::1", port: 6379, db: 0 });
});

test.each([
  [undefined, "a:1", "goes only with --redis"],
  [REDIS, undefined, "--redis needs --public-address"],
  ...["", "127.0.0.1:6379", "http://:secret@a", "redis://:secret%@a", "redis://:secret@a/b"].map((url) => [
    url,
    "a:1",
    "--redis needs a URL",
  ]),
  ...["a", "a:0", "a:65536", "[::1]:1", "http://a:1", "a:1/../b", "a:1/b; script-src *", REDIS].map(
    (address) => [REDIS, address, "needs HOST:PORT"],
  ),
])("%s with %s is refused, without the password", (redis, address, cause) => {
  expect(() => readClusterFlags(redis, address)).toThrow(cause);
  expect(() => readClusterFlags(redis, address)).not.toThrow("secret");
});

test("a Redis that is not there is named by its host and port", async () => {
  const port = await freePort();
  await expect(connectToRedis(readClusterFlags(`${REDIS}:${port}`, "a:1").redis)).rejects.toThrow(
    `Redis at 127.0.0.1:${port} cannot be used (ECONNREFUSED). Check --redis.`,
  );
});
