import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openFiles } from "../../app/doors.ts";
import { type Kept, SHELF_SIZE } from "../../app/shelf.ts";
import { pickFiles } from "../../platform/files.ts";
import { clockOf } from "../../replays/replay.ts";
import { useApp } from "../context.ts";
import { Icon } from "../icon.tsx";
import { Sheet } from "../sheet.tsx";
import { Tool } from "../tool.tsx";

const OUTCOMES = { playing: "Unfinished", won: "Won", lost: "Lost" };

export function ReplayList(): VNode {
  const app = useApp();
  const { shelf } = app.services;
  const list = shelf.list.value;
  useEffect(() => shelf.refresh(), [shelf]);
  return (
    <Sheet label="Replays" class="dialog">
      <div class="card page shelf">
        <header>
          <h2>Replays</h2>
          <button onClick={() => pickFiles((files) => openFiles(app, files))}>Open file</button>
          <button class="primary" onClick={() => app.back()}>
            Back
          </button>
        </header>
        {list?.length === 0 && <p class="empty">Nothing yet. Every match that you play turns up here.</p>}
        <ul>
          {list?.map((kept) => (
            <Row key={kept.id} kept={kept} />
          ))}
        </ul>
        <p class="aside">
          This browser keeps your last {SHELF_SIZE} matches, and any that you pin. You can also drop a replay
          file anywhere on the page.
        </p>
      </div>
    </Sheet>
  );
}

function Row({ kept }: { kept: Kept }): VNode {
  const { cinema, services } = useApp();
  const [doomed, setDoomed] = useState(false);
  const { place, outcome, standing, ticks, savedAt, pinned, practice } = kept;
  const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li onFocusOut={() => setDoomed(false)}>
      <button class="entry" onClick={() => cinema.openKept(kept)}>
        <Icon name="play" />
        <b>{place}</b>
        <span class={outcome}>
          {OUTCOMES[outcome]}
          {practice && ", practice"}
        </span>
        <small>{[standing, clockOf(ticks), when].join(" · ")}</small>
      </button>
      <Tool icon="pin" label="Pin" pressed={pinned} onClick={() => services.shelf.pin(kept, !pinned)} />
      <button
        class={doomed ? "danger" : "tool"}
        aria-label={doomed ? "Really delete" : "Delete"}
        title="Delete"
        // The second click of a double click is no answer.
        onClick={({ detail }) => (doomed && detail < 2 ? services.shelf.remove(kept) : setDoomed(true))}
      >
        {doomed ? "Delete?" : <Icon name="bin" />}
      </button>
    </li>
  );
}
