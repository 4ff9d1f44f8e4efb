// The server, in a process of its own, with its ticks' lateness noted.
import { ROOM_GAMES } from "../../../src/games/room-rules.ts";
import { serve } from "../../../src/server/serve.ts";
import { answerCalls } from "./programs.ts";

const TICK_MS = 1000 / 60;
const STEP_MS = 0.1;
/** How many ticks were so many steps late. The last holds all that were later still. */
const counts = new Uint32Array(20_000);
const UNLIMITED = 1_000_000;
let since;

const { address } = await serve({
  host: "127.0.0.1",
  port: 0,
  trustsProxy: false,
  // All players come from one address.
  capacity: { rooms: UNLIMITED, roomsPerAddress: UNLIMITED, socketsPerAddress: UNLIMITED },
  site: (_, response) => response.end(),
  games: ROOM_GAMES,
  noteLateness: (ms) => counts[Math.min(Math.floor(ms / STEP_MS), counts.length - 1)]++,
});

answerCalls({
  url: () => `http://127.0.0.1:${address.port}/`,

  memory() {
    globalThis.gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    return { used: heapUsed + external, rss };
  },

  startTiming() {
    counts.fill(0);
    since = { ms: performance.now(), cpu: process.cpuUsage() };
  },

  timing() {
    const seconds = (performance.now() - since.ms) / 1000;
    const { user, system } = process.cpuUsage(since.cpu);
    let ticks = 0;
    const upTo = counts.map((count) => (ticks += count));
    const quantile = (share) => upTo.findIndex((count) => count >= share * ticks) * STEP_MS;
    return {
      seconds,
      ticks,
      inTime: upTo[Math.floor(TICK_MS / STEP_MS) - 1] / ticks,
      lateMs: [0.5, 0.99, 1].map(quantile),
      cores: { user: user / 1e6 / seconds, system: system / 1e6 / seconds },
    };
  },
});
