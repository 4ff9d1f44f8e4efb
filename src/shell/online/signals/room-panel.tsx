import type { VNode } from "preact";
import { refuseFocus } from "../../../engine/ui/move-focus.ts";
import type { RoomVisit } from "../room-visit.ts";
import { CallButtons } from "./call-buttons.tsx";
import { lookOf } from "./players.ts";
import { type Prospect, prospectOf } from "./presence.ts";
import { Roster } from "./roster.tsx";
import { SignalIcon } from "./signal-icon.tsx";
import type { Signs } from "./signs.ts";
import type { CallMenu } from "./use-call-input.ts";
import { words } from "./words/index.ts";
import "./room-panel.css";
import "./panel-place.css";
import "./panel-row.css";
import "./panel-column.css";

const MOST_LINES = 4;

/** The roster, the passing lines and the calls: a column beside the field, or a row under it. */
export function RoomPanel({
  visit,
  signs,
  menu,
}: {
  visit: RoomVisit;
  signs: Signs;
  menu: CallMenu;
}): VNode | null {
  const view = visit.client.view.value;
  if (!view) return null;
  const prospect = prospectOf(view, visit.client.welcome.value?.member ?? 0);
  return (
    <aside class="room-panel" aria-label={words.roster.title} data-floating onMouseDown={refuseFocus}>
      <div class={menu.isOpen ? "calling" : undefined}>
        <Roster visit={visit} view={view} />
        {prospect && <Watching prospect={prospect} askForSeat={() => visit.client.send(["wantSeats", 1])} />}
        <Lines visit={visit} signs={signs} />
        <CallButtons menu={menu} canMark={!prospect} />
      </div>
    </aside>
  );
}

function Watching({ prospect, askForSeat }: { prospect: Prospect; askForSeat: () => void }): VNode {
  return (
    <p class="watching" role="status">
      {words.spectator[prospect]}
      {prospect === "byChoice" && <button onClick={askForSeat}>{words.spectator.askForSeat}</button>}
    </p>
  );
}

/** The newest comes first. */
function Lines({ visit, signs }: { visit: RoomVisit; signs: Signs }): VNode {
  return (
    <div class="room-lines" role="log">
      {signs.lines.shown.value
        .toReversed()
        .slice(0, MOST_LINES)
        .map(({ id, item: { text, seat, call, isTip } }) => (
          <p key={id} class={isTip ? "tip" : undefined} style={{ "--seat": lookOf(visit, seat).colour }}>
            {call && <SignalIcon name={call} />}
            <span>{text}</span>
          </p>
        ))}
    </div>
  );
}
