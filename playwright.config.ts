import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/chromium.ts";

export default defineConfig({
  forbidOnly: true,
  // A test often waits for a frame or a timer, and one more worker than cores fills those gaps.
  workers: availableParallelism() + 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  // A service worker would answer requests before a test could see them.
  use: { launchOptions, viewport: { width: 800, height: 560 }, serviceWorkers: "block" },
  // The named group becomes the tests' base address.
  webServer: {
    command: "node lib/cli.js --port 0",
    wait: { stdout: /(?<playwright_test_base_url>http:\S+)/ },
  },
  projects: [
    {
      name: "browser",
      testDir: "tests/browser",
      testMatch: "*.spec.ts",
      fullyParallel: true,
      use: { savesTime: true },
    },
    // These draw all the time, and without a GPU one such page keeps every core busy.
    { name: "firefox", testDir: "tests/firefox", testMatch: "*.spec.ts", workers: 1 },
    { name: "bench", testDir: "tests/bench", testMatch: "*.bench.ts", workers: 1 },
  ],
});
