import { isRunningAt } from "../../../engine/net/match-clock.ts";
import type { RoomVisit } from "../room-visit.ts";
import { hasBots, isolated } from "./players.ts";
import { RoomNews } from "./room-news.ts";
import { SHOWN_MS, type Signs } from "./signs.ts";
import { words } from "./words/index.ts";

/** Adds a line whenever someone comes or goes. Returns a function that stops it. */
export function showNews(visit: RoomVisit, { lines }: Signs): () => void {
  const { client } = visit;
  let news: RoomNews | undefined;
  return client.view.subscribe((view) => {
    if (!view) return;
    news ??= new RoomNews(client.welcome.peek()?.member ?? 0, view);
    const isRunning = view.clock !== undefined && isRunningAt(view.clock, client.serverMs);
    const isPlayed = isRunning && client.match.peek()?.log.state.outcome === "playing";
    for (const { kind, member, seat } of news.take(view, { isPlayed, hasBots: hasBots(visit) })) {
      const text = kind === "ownHost" ? words.news.ownHost : words.news[kind](isolated(visit.nameOf(member)));
      lines.add(kind === "host" || kind === "ownHost" ? "host" : member, { text, seat }, SHOWN_MS.line);
    }
  });
}
