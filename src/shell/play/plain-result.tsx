import type { VNode } from "preact";
import { ClipButtons } from "../../engine/game/clip-buttons.tsx";
import { LeaveButton } from "../../engine/game/leave-button.tsx";
import type { Run, RunScreenProps } from "../../engine/game/run.ts";
import { ResultSheet } from "../../engine/ui/result-sheet.tsx";
import { t } from "../words/index.ts";

/** For a game that has no result screen of its own. */
export function PlainResult({ run, purpose, actions }: RunScreenProps & { run: Run }): VNode {
  const title = t.common.outcomes[run.runner.outcome];
  return (
    <ResultSheet
      label={title}
      buttons={
        <>
          <button class="primary" onClick={actions.retry}>
            {t.common.retry}
          </button>
          <ClipButtons actions={actions} endsRun={false} />
          <LeaveButton purpose={purpose} actions={actions} />
        </>
      }
    >
      <h2 class={run.runner.outcome === "won" ? "gold" : "bricks"}>{title}</h2>
    </ResultSheet>
  );
}
