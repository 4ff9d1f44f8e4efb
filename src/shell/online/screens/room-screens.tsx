import type { VNode } from "preact";
import type { RunScreenProps } from "../../../engine/game/run.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import { RunScreen } from "../../play/run-screen.tsx";
import { Lobby } from "../lobby/lobby.tsx";
import type { RoomStay } from "../room-stay.tsx";
import { RoomOverlay } from "../signals/room-overlay.tsx";

interface Props {
  readonly stay: RoomStay;
  readonly covered: boolean;
  readonly screenProps: RunScreenProps | undefined;
}

export function RoomScreens({ stay, covered, screenProps }: Props): VNode | null {
  const { visit, play } = stay;
  const shown = play.shown.value;
  const back = (): void => stay.togglePause();
  useInputContext(useUi().input, { layer: "app", once: { back } }, !covered && play.isMenuOpen.value);
  if (!shown || !screenProps) {
    if (covered) return null;
    if (stay.shown.value.kind === "lobby") return <Lobby visit={visit} />;
    return <p class="sheet dialog">{stay.closed.value?.ending}</p>;
  }
  const { run } = shown.active;
  const next = (): void => play.voteNext();
  const actions = { ...screenProps.actions, resume: back, next, retry: next };
  return (
    <>
      <RunScreen
        run={run}
        screenProps={{ ...screenProps, actions }}
        covered={covered}
        preferences={stay.needs.preferences}
      />
      {!covered && <RoomOverlay visit={visit} run={run} phase={shown.phase} />}
    </>
  );
}
