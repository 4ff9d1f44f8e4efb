import { gzipSync } from "node:zlib";

/** What a first visit fetches, from the menu to the first tick of play. Its bytes are counted after gzip. */
export async function downloadToPlay(game, page) {
  const responses = [];
  page.on("response", (response) => response.url().startsWith("http") && responses.push(response));
  await game.open();
  await game.button("Start").click();
  await game.reach("play");
  // The copy for playing offline is fetched once the game wants nothing more, and play never waits for it.
  const needed = responses.filter((response) => !/service-worker-|workbox-/.test(response.url()));
  const bodies = await Promise.all(needed.map((response) => response.body()));
  return { bytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0), requests: needed.length };
}
