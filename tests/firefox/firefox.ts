import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import which from "which";
import { installByApt } from "../support/apt.js";

const find = () =>
  ["firefox-esr", "firefox"].map((name) => which.sync(name, { nothrow: true })).find(Boolean);

/** With a window, since a headless Firefox has no WebGL2. Downloads go to `folder`. */
export async function launchFirefox(folder) {
  if (!process.env.FIREFOX && !find()) installByApt("firefox-esr libgl1-mesa-dri libegl1 libgl1");
  // Firefox calls home whatever its preferences say. This proxy refuses, and loopback never goes through it.
  const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const { port } = proxy.address();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? find(),
    headless: false,
    defaultViewport: { width: 800, height: 560 },
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": port,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": port,
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      "browser.download.alwaysOpenPanel": false,
    },
  });
  return { browser, stop: () => browser.close().finally(() => proxy.close()) };
}
