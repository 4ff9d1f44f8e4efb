import fc from "fast-check";
import { expect, test } from "vitest";
import { MOST_COUNTED_ADDRESSES } from "../../../src/server/online/server-limits.ts";
import { TriesByAddress } from "../../../src/server/online/tries-by-address.ts";
import { networkOf, visitorOf } from "../../../src/server/online/visitor.ts";
import { addressesToShare } from "../../../src/server/own-addresses.ts";

const PUBLIC = { trustsProxy: false, isLocal: false };
const LOCAL = { trustsProxy: false, isLocal: true };
const PROXIED = { trustsProxy: true, isLocal: true };
const visitor = (headers, trust) => visitorOf({ headers, socket: { remoteAddress: "192.0.2.9" } }, trust);

test.each([
  ["192.0.2.1", "192.0.2.1"],
  ["192.0.2.1:5000", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["2001:DB8:0:7:1:2:3:4", "2001:db8:0:7::/64"],
  ["[2001:0db8::7:0:0:0:9]:443", "2001:db8:0:7::/64"],
  ["fe80::1%eth0", "fe80:0:0:0::/64"],
  ["::", "0:0:0:0::/64"],
  ["unknown", undefined],
])("%s counts as %s", (address, network) => {
  expect(networkOf(address)).toBe(network);
});

test("only a trusted proxy's own entry gives the address", () => {
  const headers = { "x-forwarded-for": "192.0.2.1, 192.0.2.2", "x-real-ip": "192.0.2.3" };
  expect(visitor(headers, PROXIED).address).toBe("192.0.2.2");
  expect(visitor(headers, PUBLIC).address).toBe("192.0.2.9");
  expect(visitor({ "x-forwarded-for": "nobody" }, PROXIED).address).toBe("192.0.2.9");
});

test.each([
  [{ host: "game.example" }, PUBLIC, true],
  [{ host: "game.example", origin: "https://game.example" }, PUBLIC, true],
  [{ host: "GAME.example:443", origin: "https://game.example" }, PUBLIC, true],
  [{ host: "game.example:81", origin: "http://game.example" }, PUBLIC, false],
  [{ host: "game.example", origin: "https://game.example.other.example" }, PUBLIC, false],
  [{ host: "game.example", origin: "null" }, PUBLIC, false],
  [{ host: "inner", "x-forwarded-host": "game.example", origin: "https://game.example" }, PUBLIC, false],
  [{ host: "inner", "x-forwarded-host": "game.example", origin: "https://game.example" }, PROXIED, true],
  [
    { host: "inner", "x-forwarded-host": "a.example, game.example", origin: "https://a.example" },
    PROXIED,
    false,
  ],
  [{ host: "localhost:1985", origin: "http://localhost:1985" }, LOCAL, true],
  [{ host: "[::1]:1985", origin: "http://[::1]:1985" }, LOCAL, true],
  [{ host: "rebound.example:1985", origin: "http://rebound.example:1985" }, LOCAL, false],
])("%j under %j is the server's own origin: %s", (headers, trust, isOwn) => {
  expect(visitor(headers, trust).isOwnOrigin).toBe(isOwn);
});

test("no header throws, or makes an address that is long", () => {
  const text = fc.oneof(
    fc.string(),
    fc.ipV6(),
    fc.webUrl(),
    fc.webAuthority({ withIPv6: true, withPort: true }),
  );
  const headers = fc.record({ host: text, origin: text, "x-forwarded-for": text, "x-forwarded-host": text });
  const property = fc.property(headers, (each) => visitor(each, PROXIED).address.length < 25);
  fc.assert(property, { seed: 1985, numRuns: 200 });
});

test("among too many addresses, one that keeps trying is remembered and one that has rested is not", () => {
  const tries = new TriesByAddress({ burst: 1, perSecond: 0 });
  for (const address of ["busy", "resting"]) tries.spend(address, 0);
  for (let count = 0; count < MOST_COUNTED_ADDRESSES; count++) {
    tries.spend(String(count), 0);
    if (count % 10_000 === 0) expect(tries.spend("busy", 0)).toBe(false);
  }
  expect([tries.hasTry("busy", 0), tries.hasTry("resting", 0)]).toEqual([false, true]);
});

test.each([
  ["127.0.0.1", []],
  ["::1", []],
  ["192.0.2.7", ["http://192.0.2.7:80/"]],
  ["0.0.0.0", ["http://192.0.2.5:80/"]],
  ["::", ["http://192.0.2.5:80/", "http://[2001:db8::5]:80/"]],
])("a server on %s is shared as %j", (address, shared) => {
  const interfaces = () => ({
    lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
    wifi: [
      { address: "fe80::5", family: "IPv6", internal: false, scopeid: 2 },
      { address: "2001:db8::5", family: "IPv6", internal: false, scopeid: 0 },
      { address: "192.0.2.5", family: "IPv4", internal: false },
    ],
  });
  expect(addressesToShare({ address, port: 80 }, interfaces)).toEqual(shared);
});
