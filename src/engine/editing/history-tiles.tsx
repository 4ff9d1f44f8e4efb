import type { VNode } from "preact";
import { Icon } from "../ui/icon.tsx";
import { t } from "../words/index.ts";
import { Tile } from "./tile.tsx";
import { canStep, type UndoHistory } from "./undo-history.ts";

interface Props {
  readonly history: UndoHistory;
  readonly onStep: (step: -1 | 1) => void;
}

/** Undo and Redo. */
export function HistoryTiles({ history, onStep }: Props): VNode {
  const tile = (action: "undo" | "redo", step: -1 | 1): VNode => (
    <Tile
      label={t.controls.actions[action]}
      action={action}
      disabled={!canStep(history, step)}
      onClick={() => onStep(step)}
    >
      <Icon name={action} />
    </Tile>
  );
  return (
    <>
      {tile("undo", -1)}
      {tile("redo", 1)}
    </>
  );
}
