import type { ComponentChildren, VNode } from "preact";
import { ClipButtons } from "../../../engine/game/clip-buttons.tsx";
import { LeaveButton } from "../../../engine/game/leave-button.tsx";
import type { RunScreenProps } from "../../../engine/game/run.ts";
import { ResultSheet } from "../../../engine/ui/result-sheet.tsx";
import type { OneMatchRun } from "../play/one-match-run.ts";
import { t } from "../words/index.ts";
import { PadJoining } from "./pad-joining.tsx";
import { useFanfare } from "./results.tsx";
import { Tally } from "./tally.tsx";
import "./one-match-result.css";

/** A long run has too many kills to count up. */
const COUNTED = { counted: Infinity, running: false };

interface Props extends RunScreenProps {
  readonly run: OneMatchRun;
  readonly title: string;
  readonly story: string;
  /** Shown if the run can set one. */
  readonly record: { readonly text: string; readonly isNew?: boolean };
  /** Under the record. */
  readonly children?: ComponentChildren;
}

/** The end of survival, or of a daily stage. */
export function OneMatchResult({ run, title, story, record, purpose, actions, children }: Props): VNode {
  const won = run.log.state.outcome === "won";
  useFanfare(run.setsRecords && record.isNew === true);
  return (
    <ResultSheet
      label={title}
      class={won ? "one-match" : "one-match lost"}
      buttons={
        <>
          <button class="primary" onClick={actions.retry}>
            {won ? t.tanks.playAgain : t.common.retry}
          </button>
          <ClipButtons actions={actions} endsRun />
          <LeaveButton purpose={purpose} actions={actions} />
          <PadJoining seating={run.seating} />
        </>
      }
    >
      <div class="verdict">
        <h2 class={won ? "gold" : "bricks"}>{title}</h2>
        <p>{story}</p>
        {run.setsRecords && <p class="score">{record.text}</p>}
        {children}
      </div>
      <Tally run={run} count={COUNTED} />
    </ResultSheet>
  );
}
