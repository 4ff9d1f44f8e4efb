// Rooms full of light players, in a process of their own.
import { setTimeout as sleep } from "node:timers/promises";
import { startRoom } from "./light-player.ts";
import { answerCalls } from "./programs.ts";
import { recordPlay } from "./recorded-play.ts";

const DAYS = 10;
const FRAME_MS = 1000 / 60;
/** Players' frames do not fall together, so a quarter of them has one at a time. */
const GROUPS = 4;

const plays = Array.from({ length: DAYS }, (_, day) => recordPlay(`2027-01-${10 + day}`));
let rooms = [];
let made = 0;
let frame = 0;

setInterval(() => {
  const seat = frame++ % GROUPS;
  for (const { players } of rooms) players[seat].update(performance.now());
}, FRAME_MS / GROUPS);

answerCalls({
  /** The host comes by the first address and the others by the second. Resolves once all of them are playing. */
  async open(count, url, guestUrl = url) {
    for (let left = count; left > 0; left--)
      rooms.push({ url, players: await startRoom(url, guestUrl, plays[made++ % DAYS]) });
    while (rooms.some(({ players }) => players.some(({ tally, isClosed }) => tally.ticks === 0 && !isClosed)))
      await sleep(50);
  },

  leave() {
    for (const { players } of rooms) for (const player of players) player.send("leave");
    rooms = [];
  },

  /** The sums over all players, or over those whose room is at this address. */
  tally(url) {
    const sums = { closed: 0 };
    for (const { tally, isClosed } of rooms.flatMap((room) =>
      !url || room.url === url ? room.players : [],
    )) {
      for (const [name, count] of Object.entries(tally)) sums[name] = (sums[name] ?? 0) + count;
      if (isClosed) sums.closed++;
    }
    return sums;
  },
});
