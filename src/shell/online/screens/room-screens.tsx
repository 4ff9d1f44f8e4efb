import type { VNode } from "preact";
import type { RunScreenProps } from "../../../engine/game/run.ts";
import type { Device } from "../../../engine/input/context.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import { RunScreen } from "../../play/run-screen.tsx";
import { t } from "../../words/index.ts";
import { Lobby } from "../lobby/lobby.tsx";
import { pauseVoteOf } from "../pause-vote.ts";
import type { RoomRun } from "../room-play.ts";
import type { RoomStay } from "../room-stay.ts";
import { RoomOverlay } from "../signals/room-overlay.tsx";
import { words } from "../words/index.ts";
import { ClosedRoom } from "./closed-room.tsx";
import { NextBar } from "./next-bar.tsx";
import { RoomMenu } from "./room-menu.tsx";
import { RoomStatus } from "./room-status.tsx";
import "./room-screens.css";

interface Props {
  readonly stay: RoomStay;
  /** Whether a page is open over the room. */
  readonly covered: boolean;
  readonly screenProps: RunScreenProps | undefined;
}

/** All that a room shows, from the first try to connect until it is closed. */
export function RoomScreens({ stay, covered, screenProps }: Props): VNode | null {
  const active = stay.play.shown.value?.active;
  const closed = stay.closed.value;
  useInputContext(
    useUi().input,
    { layer: "app", once: { back: ({ device }) => stepOut(stay, device) } },
    !covered,
  );
  if (active && screenProps) return <Match {...{ stay, covered, active, screenProps }} />;
  if (covered) return null;
  if (closed) return <ClosedRoom stay={stay} {...closed} />;
  if (stay.shown.value.kind === "lobby") return <Lobby visit={stay.visit} />;
  return <Connecting cancel={() => stay.visit.leave()} />;
}

function stepOut({ shown, pause, pages }: RoomStay, device: Device): boolean {
  const screen = shown.value;
  if (screen.kind === "run" && screen.phase !== "result") return pause.back(device);
  pages.askToLeave();
  return true;
}

function Match({
  stay,
  covered,
  active: { run },
  screenProps: plain,
}: Props & { active: RoomRun; screenProps: RunScreenProps }): VNode {
  const { visit, play, pages } = stay;
  const { phase } = plain;
  const next = (): void => play.voteNext();
  const resume = (): void => stay.pause.resume();
  const leave = (): void => (phase === "result" ? pages.askToLeave() : stay.pause.openMenu());
  const screenProps = { ...plain, actions: { ...plain.actions, resume, next, retry: next, leave } };
  // A game's own pause screen is for a match that stands still, where the field can be used.
  const hasGamesPause = stay.pause.hasGamesScreen && !play.isMenuOpen.value && pauseVoteOf(visit).isPaused;
  const pause = hasGamesPause ? undefined : <RoomMenu stay={stay} actions={screenProps.actions} />;
  return (
    <>
      <RunScreen {...{ run, screenProps, covered, pause }} preferences={stay.needs.preferences} />
      {!covered && <RoomOverlay {...{ visit, run, phase }} />}
      {!covered && (
        <RoomStatus visit={visit} tellsOfVotes={phase === "paused" ? !pause : phase !== "result"} />
      )}
      {!covered && phase === "result" && <NextBar stay={stay} />}
    </>
  );
}

function Connecting({ cancel }: { cancel: () => void }): VNode {
  return (
    <Sheet label={words.connecting} class="dialog connecting">
      <div class="card">
        <h2>{words.connecting}</h2>
        <div class="choices">
          <button onClick={cancel}>{t.common.cancel}</button>
        </div>
      </div>
    </Sheet>
  );
}
