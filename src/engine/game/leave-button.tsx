import type { VNode } from "preact";
import { t } from "../words/index.ts";
import type { Purpose, RunScreenProps } from "./run.ts";

interface Props {
  readonly purpose: Purpose;
  readonly actions: Pick<RunScreenProps["actions"], "leave">;
  readonly isMain?: boolean;
}

/** Leaves a run, and says where to. */
export function LeaveButton({ purpose, actions, isMain }: Props): VNode {
  return (
    <button class={isMain ? "primary" : undefined} onClick={actions.leave}>
      {purpose === "test" ? t.common.editor : t.common.menu}
    </button>
  );
}
