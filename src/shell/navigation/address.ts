import { activeRunOf, baseOf, editorOf, roomOf, type Screen } from "./screen.ts";

/**
 * The address of a screen, from the `?` on. It has `room`, `edit`, `game`, the other `starters` or a fragment only while what they opened is open:
 * after that, a reload would open it again. The rest of the query stays as it was opened.
 */
export function addressOf(screen: Screen, openedSearch: string, starters: readonly string[] = []): string {
  const query = new URLSearchParams(openedSearch);
  if (!activeRunOf(screen)?.link?.startsGame) for (const name of ["game", ...starters]) query.delete(name);
  query.delete("room");
  const edited = editorOf(screen)?.game;
  if (edited) query.set("edit", edited);
  else query.delete("edit");
  const search = String(query);
  return (roomOf(screen)?.search.value ?? (search && `?${search}`)) + fragmentOf(screen);
}

export function fragmentOf(screen: Screen): string {
  const base = baseOf(screen);
  return (base.kind === "replay" ? base.link : activeRunOf(screen)?.link)?.fragment ?? "";
}
