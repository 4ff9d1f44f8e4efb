import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useUi } from "../../../engine/ui/context.ts";
import type { RoomProps } from "./room-props.ts";
import { words } from "./words/index.ts";

/** Makes a sound when someone comes or goes, and tells a screen reader who. */
export function Arrivals({ visit, view }: RoomProps): VNode {
  const { speaker } = useUi();
  const { isHost } = visit.client;
  // The names are kept, since the room no longer has that of someone who has left.
  const names = new Map(
    view.members.flatMap(({ id, isConnected }) => (isConnected ? [[id, visit.nameOf(id)]] : [])),
  );
  const earlier = useRef({ names, isHost });
  const [news, setNews] = useState("");
  useLayoutEffect(() => {
    const before = earlier.current;
    earlier.current = { names, isHost };
    const [joined, left] = [namesOnlyIn(names, before.names), namesOnlyIn(before.names, names)];
    const lines = [...joined.map(words.joined), ...left.map(words.left)];
    if (lines.length > 0) speaker.play({ name: joined.length > 0 ? "build" : "select", pan: 0 });
    if (isHost && !before.isHost) lines.push(words.nowHost);
    if (lines.length > 0) setNews(lines.join(" "));
  });
  return (
    <p class="unseen" role="log">
      {news}
    </p>
  );
}

function namesOnlyIn(these: ReadonlyMap<number, string>, others: ReadonlyMap<number, string>): string[] {
  return [...these].flatMap(([id, name]) => (others.has(id) ? [] : name));
}
