import type { VNode } from "preact";
import { BackToEditor } from "../../../engine/game/back-to-editor.tsx";
import type { RunScreenProps, RunScreens } from "../../../engine/game/run.ts";
import type { TankRun } from "../play/tank-run.ts";
import { Curtain } from "./curtain.tsx";
import { OwnStageButtons, type OwnStageNeeds } from "./own-stage-buttons.tsx";
import { Result } from "./results.tsx";

/** What a rule set adds to the campaign's screens. */
export interface ScreenExtras {
  readonly brief?: (props: RunScreenProps) => VNode;
  readonly curtainMs?: RunScreens["curtainMs"];
  readonly awards?: () => VNode;
  /** Comes between a result and the next stage. It calls `next` when it is done. */
  readonly beforeNext?: (next: () => void) => void;
}

export function runScreens(run: TankRun, needs: OwnStageNeeds, extras: ScreenExtras = {}): RunScreens {
  const { brief, curtainMs, awards, beforeNext = (next: () => void) => next() } = extras;
  function OwnStage({ purpose }: RunScreenProps): VNode | null {
    const stage = purpose !== "test" && run.list.stages.length === 1 && run.stage;
    return stage ? <OwnStageButtons needs={needs} stage={stage} /> : null;
  }
  return {
    Curtain: (props) => <Curtain run={run}>{brief?.(props)}</Curtain>,
    curtainMs,
    PauseButtons: OwnStage,
    Result: (props) => (
      <Result
        {...props}
        run={run}
        awards={awards?.()}
        actions={{ ...props.actions, next: () => beforeNext(props.actions.next) }}
      >
        <OwnStage {...props} />
      </Result>
    ),
    Tools: BackToEditor,
  };
}
