import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LeaveButton } from "../../../engine/game/leave-button.tsx";
import type { Phase, RunScreenProps, RunScreens } from "../../../engine/game/run.ts";
import { votersOf } from "../../../engine/net/voting.ts";
import { useUi } from "../../../engine/ui/context.ts";
import type { DefenceHost } from "../host.ts";
import { KeepMap } from "../library/own-map-buttons.tsx";
import { draftOfPlayed } from "../library/own-map-run.ts";
import { PauseBar } from "../screens/pause-bar.tsx";
import { Result } from "../screens/results.tsx";
import { Controls } from "../screens/run-screens.tsx";
import { codeOf, shareCursor } from "./markers.ts";
import { RETRY } from "./room-rules.ts";
import type { RoomRun } from "./room-run.ts";
import "./room-screens.css";

/** A run asks for its screens before it is whole, so they get it by a function. */
export function roomScreens(run: () => RoomRun, host: DefenceHost): RunScreens {
  return {
    viewport: "defence",
    Controls: ({ phase }) => <SharedControls run={run()} phase={phase} />,
    Pause: ({ actions }) => <SharedPause run={run()} actions={actions} />,
    Result: (props) => <SharedResult {...props} run={run()} host={host} />,
  };
}

function SharedControls({ run, phase }: { run: RoomRun; phase: Phase }): VNode {
  const rebuilds = useUi().display.canvas.rebuilds.value;
  useLayoutEffect(() => {
    const stop = effect(() => run.showMarkers(true));
    return () => {
      stop();
      run.showMarkers(false);
    };
  }, [run, rebuilds]);
  useLayoutEffect(
    () => (run.mayOrder ? shareCursor(run.place.client, () => codeOf(run.pointed)) : undefined),
    [run],
  );
  return <Controls run={run} phase={phase} />;
}

/** For a pause that the players have voted for. Its Resume is a vote too. */
function SharedPause({ run, actions }: { run: RoomRun; actions: RunScreenProps["actions"] }): VNode {
  const { view, welcome } = run.place.client;
  const mayResume = view.value && votersOf(view.value).includes(welcome.value?.member ?? 0);
  return <PauseBar run={run} actions={{ ...actions, retry: undefined }} mayResume={mayResume} />;
}

function SharedResult(props: RunScreenProps & { run: RoomRun; host: DefenceHost }): VNode {
  const { run, host } = props;
  const { place } = run;
  const { stage } = place.settings;
  const actions = {
    ...props.actions,
    next: () => place.voteNext("next"),
    retry: () => place.voteNext(RETRY),
  };
  const exit = (
    <>
      {typeof stage !== "number" && <KeepMap needs={host} map={draftOfPlayed(stage)} />}
      <LeaveButton {...props} />
    </>
  );
  return <Result {...props} {...{ actions, exit }} records={host.records} />;
}
