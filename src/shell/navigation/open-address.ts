import type { AddressQuery } from "../../engine/browser/address-query.ts";
import type { Game } from "../../engine/game/game.ts";
import type { SavedRuns } from "../../engine/saves/saved-runs.ts";
import type { GameList } from "../game-list.ts";
import type { Play } from "../play/play.ts";
import { runBeforeReload } from "./history-entry.ts";

interface Needs {
  readonly address: AddressQuery;
  readonly games: GameList;
  readonly savedRuns: SavedRuns;
  readonly play: Pick<Play, "startGame" | "continue">;
  readonly openLink: (fragment: string) => void;
  /** The game and the stage are for a new room. */
  readonly openRoom: (game?: Game, stage?: number) => void;
}

/**
 * Opens the room, the editor, the game or the link that the address names, or after a reload the run that it had started.
 * Returns the stage that the menu's main button should start, if the address names one.
 */
export function openAddress(
  page: Window,
  { address, games, savedRuns, play, openLink, openRoom }: Needs,
): number | undefined {
  const names = games.all.map(({ name }) => name);
  const named =
    games.find(address.oneOf("game", names)) ??
    games.all.find(({ startedBy }) => startedBy?.some((name) => address.has(name)));
  const stage = address.whole("stage", (named ?? games.menuGame)?.stageCount ?? 1);
  const editable = games.all.flatMap((game) => ("openEditor" in game ? game.name : []));
  const edited = games.find(address.oneOf("edit", editable));
  const fragment = page.location.hash;
  const reloaded = runBeforeReload(page);
  if (address.has("room")) {
    openRoom(named, stage);
  } else if (reloaded && savedRuns.find(reloaded)) {
    play.continue(reloaded, { startsGame: named !== undefined, fragment });
  } else {
    if (edited) edited.openEditor?.();
    else if (named) play.startGame(named, stage, { startsGame: true });
    openLink(fragment);
  }
  return named && named !== games.menuGame ? undefined : stage;
}
