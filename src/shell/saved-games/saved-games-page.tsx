import type { VNode } from "preact";
import type { SavedRuns } from "../../engine/saves/saved-runs.ts";
import { DeleteButton } from "../../engine/ui/delete-button.tsx";
import { Icon } from "../../engine/ui/icon.tsx";
import { PageHeader } from "../../engine/ui/page-header.tsx";
import { Sheet } from "../../engine/ui/sheet.tsx";
import type { GameList } from "../game-list.ts";
import type { Play } from "../play/play.ts";
import { dateOf } from "../words/date.ts";
import { t } from "../words/index.ts";
import { savedGamesOf } from "./saved-games.ts";
import "../replays/replays.css";

interface Props {
  readonly games: GameList;
  readonly savedRuns: SavedRuns;
  readonly play: Pick<Play, "continue">;
}

/** Every run that is under way, laid out as the list of replays is. */
export function SavedGamesPage({ games, savedRuns, play }: Props): VNode {
  const list = savedGamesOf(savedRuns, games);
  return (
    <Sheet label={t.savedGames.title} class="dialog">
      <div class="card page replay-list">
        <PageHeader title={t.savedGames.title} />
        {list.length === 0 && <p class="empty">{t.savedGames.empty}</p>}
        <ul>
          {list.map(({ game, saved: { id, savedAt, abandoned }, progress, kind }) => (
            <li key={id}>
              <button class="entry" onClick={() => play.continue(id)}>
                <Icon name="play" />
                <b>{progress}</b>
                <span>{abandoned && t.savedGames.retried}</span>
                <small>{[kind, dateOf(savedAt)].filter(Boolean).join(" · ")}</small>
              </button>
              <DeleteButton onDelete={() => savedRuns.remove(game, id)} />
            </li>
          ))}
        </ul>
        <p class="aside">{t.savedGames.note}</p>
      </div>
    </Sheet>
  );
}
