import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { delayingProxy } from "../support/delaying-proxy.ts";

async function echoBehind(network) {
  const echo = createServer((socket) => socket.on("error", () => {}).pipe(socket)).listen(0, "127.0.0.1");
  await once(echo, "listening");
  const proxy = await delayingProxy(echo.address().port, network);
  onTestFinished(() => (proxy.stop(), void echo.close()));
  const open = () => {
    const socket = connect({ host: "127.0.0.1", port: proxy.port, noDelay: true });
    const client = { socket, heard: "" };
    socket.on("error", () => {}).on("data", (data) => (client.heard += data));
    return client;
  };
  return { proxy, open };
}

test("the proxy holds bytes back, keeps their order through jitter, and counts them", async () => {
  const { proxy, open } = await echoBehind({ roundTripMs: 40, jitterMs: 40 });
  const client = open();
  const start = performance.now();
  proxy.stall(150);
  const first = once(client.socket, "data").then(() => performance.now() - start);
  for (const letter of "abcdefghijklmnop") {
    client.socket.write(letter);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  await expect.poll(() => client.heard).toBe("abcdefghijklmnop");
  expect(await first).toBeGreaterThanOrEqual(150);
  expect(proxy.bytes).toEqual({ up: 16, down: 16 });
});

test("a connection that the proxy cuts stays open and silent, and a new one works", async () => {
  const { proxy, open } = await echoBehind();
  const old = open();
  await once((old.socket.write("a"), old.socket), "data");
  proxy.cut();
  old.socket.write("b");
  const fresh = open();
  await once((fresh.socket.write("c"), fresh.socket), "data");
  expect([old.heard, old.socket.closed, fresh.heard]).toEqual(["a", false, "c"]);
});
