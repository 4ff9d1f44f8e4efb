// Runs before each test file of the shell.
// Every test starts with empty storage, a blank page, and the same time and seeds.
import "./globals.ts";
import "./matchers.ts";

import { afterEach, beforeEach, vi } from "vitest";
import { restartRandomIds } from "./random-ids.ts";
import { resetStorage } from "./storage.ts";
import { startClock } from "./timers.ts";
import { closeAll } from "./visit.ts";

vi.mock("../../../src/engine/audio/recordings.ts", async (original) => ({
  ...(await original()),
  decodeRecording: (await import("./decoder.ts")).decodeRecording,
}));
vi.mock("../../../src/engine/browser/random-ids.ts", () => import("./random-ids.ts"));
vi.mock("../../../src/engine/clips/clip-renderer.ts", async () => ({
  ClipRenderer: (await import("./canvas.ts")).FakeClipRenderer,
}));
vi.mock("../../../src/shell/settings/chinese-font.ts", () => ({ loadChineseFont: async () => undefined }));
// Painting a map's thumbnail is slow, and there is no canvas to put it on.
vi.mock("../../../src/games/defence/view/land/ground.ts", async (original) => ({
  ...(await original()),
  paintThumbnail: () => undefined,
}));
vi.mock("@preact/signals", async (original) =>
  (await import("./subscriptions.ts")).withTrackedEffects(await original()),
);

beforeEach(resetStorage);
beforeEach(startClock);
beforeEach(() => restartRandomIds());
afterEach(closeAll);
