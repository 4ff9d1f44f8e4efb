import { delayingProxy } from "../support/delaying-proxy.ts";
import { freePort } from "../support/free-port.ts";
import { startJoinedProcess } from "../support/joined-processes.ts";
import { healthAt, joinRealRoom } from "../support/real-room.ts";
import { redisFor, startRedis } from "../support/redis.ts";
import { expect, poll, test } from "./game-page.ts";
import { installManualFrames } from "./page-scripts.ts";

test("a page enters a room of another process, and comes back to it with its own gone", async ({ page }) => {
  const program = redisFor("the browser test of a room on a joined process");
  test.skip(!program, "It needs Redis.");
  const [redis, port] = await Promise.all([startRedis(program), freePort()]);
  const proxy = await delayingProxy(port);
  const [own, other] = await Promise.all(
    [{}, { port, publicPort: proxy.port }].map((options) => startJoinedProcess(redis.url, options)),
  );
  try {
    const host = await joinRealRoom(other.url, undefined, { loadSimulation: () => new Promise(() => {}) });
    await page.addInitScript(installManualFrames);
    await page.goto(`${own.url}?quality=low&room=${host.connection.code}`);
    const online = () => page.evaluate(() => window.brickAndSteel?.snapshot().online);
    await poll(online).toMatchObject({ seat: 1, people: 2 });

    const refused = await page.evaluate((url) => {
      fetch(url).catch(() => {});
      return new Promise((resolve) =>
        addEventListener("securitypolicyviolation", (event) => resolve(event.blockedURI)),
      );
    }, other.url);
    expect(refused, "the page's own policy is as strict as ever").toBe(other.url);

    await Promise.all([own.kill(), redis.stop()]);
    host.leave();
    await poll(online).toMatchObject({ people: 1 });
    const socket = page.waitForEvent("websocket");
    proxy.drop();
    await (await socket).waitForEvent("framereceived");
    await poll(() => healthAt(other.url)).toEqual({ rooms: 1, players: 1 });
  } finally {
    proxy.stop();
    await Promise.all([own.kill(), other.kill(), redis.stop()]);
  }
});
