import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { onNudge } from "./move-focus.ts";

interface Props<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly value: Value;
  readonly wordOf: (value: Value) => string;
  readonly onTurn: (value: Value) => void;
  /** Under the word. */
  readonly note?: ComponentChildren;
  /** With this, only the arrows turn it, and a press elsewhere offers more choices. */
  readonly onOpen?: () => void;
}

/** A button that goes round a few values. With only one value it has no arrows. */
export function Dial<Value>({ label, values, value, wordOf, onTurn, note, onOpen }: Props<Value>): VNode {
  const noteId = useId();
  const turns = values.length > 1;
  const turn = (step: number): void => {
    if (turns) onTurn(values.at((values.indexOf(value) + step) % values.length) ?? value);
  };
  return (
    <button
      class={turns ? "dial" : "dial fixed"}
      aria-label={`${label}: ${wordOf(value)}`}
      aria-describedby={note ? noteId : undefined}
      data-repeats={label}
      onClick={({ currentTarget, clientX, detail }) => {
        const { left, width } = currentTarget.getBoundingClientRect();
        const share = detail > 0 ? (clientX - left) / width : 0.5;
        if (onOpen && share >= 1 / 4 && share <= 3 / 4) onOpen();
        else turn(share < 1 / 4 ? -1 : 1);
      }}
      {...onNudge(turn)}
    >
      <Icon name="left" />
      <span>
        {wordOf(value)}
        {note && <small id={noteId}>{note}</small>}
      </span>
      <Icon name="right" />
    </button>
  );
}
