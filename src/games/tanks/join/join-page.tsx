// The join screen loads with this file, when it is first wanted.
import { signal, type Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useUi } from "../../../engine/ui/context.ts";
import { PageHeader } from "../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import type { GameHost } from "../../../engine/game/host.ts";
import type { TankMode } from "../play/mode.ts";
import { chosenParty, type TankSettings } from "../settings.ts";
import { TEAMS, teamOf } from "../sim/versus/teams.ts";
import { SEAT_LOOKS } from "../view/seats.ts";
import { t } from "../words/index.ts";
import { words } from "../words/join.ts";
import { JoinHints } from "./join-hints.tsx";
import { SeatCard } from "./seat-card.tsx";
import { partyIn, type Seats, seatsOf, withSeated } from "./seats.ts";
import { useJoining } from "./use-joining.ts";
import "./join.css";

interface Needs extends Pick<GameHost, "input" | "pages" | "gamepads"> {
  readonly settings: TankSettings;
  readonly mode: TankMode | undefined;
  readonly start: () => void;
}

export function openJoinPage(needs: Needs): void {
  const seats = signal(seatsOf(chosenParty(needs.settings), needs.input.lastController));
  needs.pages.open({ name: "join", render: () => <JoinPage needs={needs} shown={seats} /> });
}

function JoinPage({ needs, shown }: { needs: Needs; shown: Signal<Seats> }): VNode {
  const { input, speaker } = useUi();
  const { settings, mode, gamepads } = needs;
  const seats = shown.value;
  const hasTeams = mode?.name === "versus";
  const change = (changed: Seats): void => {
    shown.value = changed;
    settings.change({ crew: partyIn(changed, hasTeams) });
    speaker.play({ name: "select", pan: 0 });
  };
  const start = (): void => {
    settings.change({ crew: partyIn(shown.value, hasTeams) });
    needs.start();
  };
  useJoining(shown, gamepads.inUse, change, start);
  const playing = hasTeams ? Math.max(partyIn(seats, true).length, mode.leastSeats ?? 1) : 0;
  return (
    <Sheet label={t.menu.players} class="dialog">
      <div class="card page join">
        <PageHeader title={t.menu.players} main>
          <button class="primary" onClick={start}>
            {t.menu.start}
          </button>
        </PageHeader>
        <div class="seats" aria-live="polite">
          {hasTeams &&
            TEAMS.map((team) => (
              <h3 key={team} style={{ color: SEAT_LOOKS[team]?.colour }}>
                {words.teams[team]}
              </h3>
            ))}
          {seats.map((seat, at) => (
            <SeatCard
              key={`seat ${at}`}
              {...{ seat, at }}
              team={hasTeams ? teamOf(at) : undefined}
              getsBot={at < playing}
              padsInUse={gamepads.inUse.value}
              sit={() => change(withSeated(seats, at, input.lastController))}
              set={(next) => change(withSeated(seats, at, next))}
            />
          ))}
        </div>
        <JoinHints seats={seats} />
      </div>
    </Sheet>
  );
}
