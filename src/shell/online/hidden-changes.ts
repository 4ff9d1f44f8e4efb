import { computed, effect, untracked } from "@preact/signals";
import type { RoomScreen } from "../navigation/screen.ts";
import type { OnlineNeeds } from "./needs.ts";
import { words } from "./words/index.ts";

type Change = keyof typeof words.meanwhile;

/**
 * A page or a replay stays open whatever the room does, so a notice says what has happened behind it. Returns a
 * function that stops this.
 */
export function tellOfHiddenChanges(
  room: RoomScreen,
  { navigation, notices }: Pick<OnlineNeeds, "navigation" | "notices">,
): () => void {
  const change = computed((): Change | undefined => {
    const shown = room.shown.value;
    if (shown.kind === "run") return shown.phase === "result" ? undefined : "match";
    return shown.kind === "lobby" || shown.kind === "roomClosed" ? shown.kind : undefined;
  });
  const isHidden = computed(() => navigation.screen.value !== room);
  let seen: Change | undefined;
  return effect(() => {
    const now = change.value;
    if (!isHidden.value) seen = now;
    if (!now) seen = undefined;
    if (!now || now === seen) return undefined;
    const text = words.meanwhile[now];
    untracked(() => notices.add(text));
    return () => notices.dismiss(text);
  });
}
