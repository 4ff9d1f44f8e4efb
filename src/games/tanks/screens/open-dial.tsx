import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { onNudge } from "../../../engine/ui/move-focus.ts";

interface Props<Value extends string> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly value: Value;
  readonly wordOf: (value: Value) => string;
  readonly onTurn: (value: Value) => void;
  /** It stands out. */
  readonly recommended?: Value | undefined;
  /** A line under the values. */
  readonly children?: ComponentChildren;
}

/** A dial that shows all its values, so that none has to be looked for. A click on a `data-value` chooses that. */
export function OpenDial<Value extends string>(props: Props<Value>): VNode {
  const { label, values, value, wordOf, onTurn, recommended, children } = props;
  const noteId = useId();
  const choose = (next = value): void => {
    if (next !== value) onTurn(next);
  };
  const turn = (step: number): void => choose(values.at((values.indexOf(value) + step) % values.length));
  return (
    <button
      class="open-dial"
      aria-label={`${label}: ${wordOf(value)}`}
      aria-describedby={children ? noteId : undefined}
      data-repeats={label}
      onClick={({ target, detail }) => {
        const named = values.find((each) => each === (target as HTMLElement).dataset.value);
        // A click with no count comes from a key, a pad or a screen reader.
        if (named || detail > 0) choose(named);
        else turn(1);
      }}
      {...onNudge(turn)}
    >
      {values.map((each) => (
        <span
          key={each}
          data-value={each}
          class={each === value ? "chosen" : each === recommended ? "recommended" : undefined}
        >
          {wordOf(each)}
        </span>
      ))}
      {children && <small id={noteId}>{children}</small>}
    </button>
  );
}
