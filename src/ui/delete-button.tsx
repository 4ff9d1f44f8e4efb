import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../words/words.ts";
import { Icon } from "./icon.tsx";

/** Asks once before it deletes. */
export function DeleteButton({ onDelete }: { onDelete: () => void }): VNode {
  const [doomed, setDoomed] = useState(false);
  return (
    <button
      class={doomed ? "danger" : "tool"}
      aria-label={doomed ? t.replays.reallyDelete : t.replays.delete}
      title={t.replays.delete}
      // The second click of a double click is no answer.
      onClick={({ detail }) => (doomed && detail < 2 ? onDelete() : setDoomed(true))}
      onBlur={() => setDoomed(false)}
    >
      {doomed ? t.replays.sure : <Icon name="bin" />}
    </button>
  );
}
