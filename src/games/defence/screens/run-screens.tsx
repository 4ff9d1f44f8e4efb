import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BackToEditor } from "../../../engine/game/back-to-editor.tsx";
import { LeaveButton } from "../../../engine/game/leave-button.tsx";
import type { Phase, RunScreens } from "../../../engine/game/run.ts";
import type { Records } from "../../../engine/saves/records.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import type { WaveStart } from "../debrief/debrief.ts";
import { defenceContext } from "../play/input-context.ts";
import type { DefenceRun } from "../play/defence-run.ts";
import { t } from "../words/index.ts";
import { Dock } from "./dock.tsx";
import { Field } from "./field.tsx";
import { FieldNotes } from "./field-notes.tsx";
import { dropFocus, PauseBar } from "./pause-bar.tsx";
import { Result } from "./results.tsx";

export function Controls({ run, phase }: { run: DefenceRun; phase: Phase }): VNode {
  const { input } = useUi();
  const { controls } = run;
  const mode = controls.mode.value;
  useInputContext(input, defenceContext(run, input.held), phase !== "ready");
  // It lies over Pause and Sell, which have the same key and button.
  useInputContext(input, { layer: "game", once: { back: () => controls.cancel() } }, mode !== undefined);
  // A button with the focus would keep Enter and the steering from the mode.
  useLayoutEffect(() => {
    if (mode) dropFocus();
  }, [mode]);
  return (
    <>
      <Field run={run} />
      <Dock run={run} />
      <FieldNotes run={run} />
    </>
  );
}

export function runScreens(
  run: DefenceRun,
  records: Records,
  leaveForMaps: () => void,
  practise: (start: WaveStart) => void,
  moreButtons: () => ComponentChildren,
): RunScreens {
  return {
    viewport: "defence",
    Controls: ({ phase }) => <Controls run={run} phase={phase} />,
    Tools: (props) => <BackToEditor {...props} keepsKey />,
    Pause: ({ actions, purpose }) => <PauseBar {...{ run, actions, purpose }}>{moreButtons()}</PauseBar>,
    Result: (props) => (
      <Result
        {...props}
        {...{ run, records, practise }}
        exit={
          props.purpose === "test" ? (
            <LeaveButton {...props} isMain={run.state.outcome === "won"} />
          ) : (
            <>
              {moreButtons()}
              <button onClick={leaveForMaps}>{t.defence.maps}</button>
            </>
          )
        }
      />
    ),
  };
}
