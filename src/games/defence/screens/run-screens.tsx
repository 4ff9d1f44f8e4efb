import type { VNode } from "preact";
import type { Phase, RunScreens } from "../../../engine/game/run.ts";
import type { Records } from "../../../engine/saves/records.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import { defenceContext } from "../play/input-context.ts";
import type { DefenceRun } from "../play/defence-run.ts";
import { t } from "../words/index.ts";
import { Dock } from "./dock.tsx";
import { Field } from "./field.tsx";
import { PauseBar } from "./pause-bar.tsx";
import { Result } from "./results.tsx";

export function Controls({ run, phase }: { run: DefenceRun; phase: Phase }): VNode {
  useInputContext(useUi().input, defenceContext(run), phase !== "ready");
  return (
    <>
      <Field run={run} />
      <Dock run={run} />
    </>
  );
}

export function runScreens(run: DefenceRun, records: Records, leaveForMaps: () => void): RunScreens {
  return {
    viewport: "defence",
    Controls: ({ phase }) => <Controls run={run} phase={phase} />,
    Pause: ({ actions }) => <PauseBar run={run} actions={actions} />,
    Result: (props) => (
      <Result
        {...props}
        {...{ run, records }}
        exit={<button onClick={leaveForMaps}>{t.defence.maps}</button>}
      />
    ),
  };
}
