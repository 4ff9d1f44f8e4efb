import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { clockOf } from "../../engine/replay/replay.ts";
import { DeleteButton } from "../../engine/ui/delete-button.tsx";
import { IconButton } from "../../engine/ui/icon-button.tsx";
import { Icon } from "../../engine/ui/icon.tsx";
import { PageHeader } from "../../engine/ui/page-header.tsx";
import { Sheet } from "../../engine/ui/sheet.tsx";
import type { GameList } from "../game-list.ts";
import { dateOf } from "../words/date.ts";
import { t } from "../words/index.ts";
import { type KeptReplay, MOST_UNPINNED, type ReplayLibrary } from "./replay-library.ts";
import "./replays.css";

interface Props {
  readonly library: ReplayLibrary;
  readonly games: GameList;
  readonly watch: (kept: KeptReplay) => void;
  readonly pickFiles: () => void;
}

export function ReplayListPage(props: Props): VNode {
  const { library, pickFiles } = props;
  const list = library.list.value;
  useEffect(() => void library.dropOldest(), [library]);
  return (
    <Sheet label={t.menu.replays} class="dialog">
      <div class="card page replay-list">
        <PageHeader title={t.menu.replays}>
          <button onClick={pickFiles}>{t.replays.openFile}</button>
        </PageHeader>
        {list?.length === 0 && <p class="empty">{t.replays.empty}</p>}
        <ul>
          {list?.map((kept) => (
            <Row key={kept.id} kept={kept} {...props} />
          ))}
        </ul>
        <p class="aside">{t.replays.note(MOST_UNPINNED)}</p>
      </div>
    </Sheet>
  );
}

function Row({ kept, library, games, watch }: Props & { kept: KeptReplay }): VNode {
  const game = games.find(kept.replay.game);
  const { from, to, outcome, standing, ticks, savedAt, pinned, practice } = kept;
  return (
    <li>
      <button class="entry" onClick={() => watch(kept)}>
        <Icon name="play" />
        <b>{game?.describePlaces(from, to) ?? kept.replay.game}</b>
        <span class={outcome}>
          {game?.describeOutcome?.(outcome, standing) ?? t.common.outcomes[outcome]}
          {practice && t.common.comma + t.common.practice}
        </span>
        <small>
          {[game?.describeStanding(standing), clockOf(ticks), dateOf(savedAt)].filter(Boolean).join(" · ")}
        </small>
      </button>
      <IconButton
        icon="pin"
        label={t.replays.pin}
        pressed={pinned}
        onClick={() => void library.pin(kept, !pinned)}
      />
      <DeleteButton onDelete={() => void library.remove(kept)} />
    </li>
  );
}
