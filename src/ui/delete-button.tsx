import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../words/words.ts";
import { Icon } from "./icon.tsx";

/** Asks once before it deletes. Without a label, it shows a bin. */
export function DeleteButton({ label, onDelete }: { label?: string; onDelete: () => void }): VNode {
  const [doomed, setDoomed] = useState(false);
  return (
    <button
      class={doomed ? "danger" : label ? undefined : "tool"}
      aria-label={doomed ? t.replays.reallyDelete : (label ?? t.replays.delete)}
      title={label ?? t.replays.delete}
      // The second click of a double click is no answer.
      onClick={({ detail }) => (doomed && detail < 2 ? onDelete() : setDoomed(true))}
      onBlur={() => setDoomed(false)}
    >
      {doomed ? t.replays.sure : (label ?? <Icon name="bin" />)}
    </button>
  );
}
