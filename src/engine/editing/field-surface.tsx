import type { ReadonlySignal } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { nameOfCode } from "../input/key-names.ts";
import { useUi } from "../ui/context.ts";
import type { Action } from "../input/actions.ts";

const RIGHT_BUTTON = 2;

interface Props {
  readonly label: string;
  readonly box: RefObject<HTMLDivElement | null>;
  readonly cursor: ReadonlySignal<unknown>;
  readonly isStroking: () => boolean;
  /** Without an event, the pointer has left. */
  readonly moveTo: (event?: PointerEvent) => void;
  readonly press: (erases: boolean) => void;
  readonly release: () => void;
}

/** Takes the mouse and a finger over an editor's field. */
export function FieldSurface({ label, box, cursor, isStroking, moveTo, press, release }: Props): VNode {
  /** The one pointer that is painting. A palm or a second finger is ignored. */
  const painter = useRef<number | undefined>(undefined);

  // Fire must paint after the cursor has moved, and not press the last button again.
  useLayoutEffect(
    () =>
      cursor.subscribe(() => {
        if (!(document.activeElement instanceof HTMLInputElement)) box.current?.focus();
      }),
    [cursor, box],
  );

  const lift = ({ pointerId, pointerType }: PointerEvent): void => {
    if (pointerId !== painter.current) return;
    painter.current = undefined;
    release();
    if (pointerType === "touch") moveTo();
  };
  return (
    <div
      ref={box}
      class="editor-field"
      role="application"
      aria-label={label}
      tabIndex={0}
      onPointerDown={(event) => {
        if (painter.current !== undefined || (event.button !== 0 && event.button !== RIGHT_BUTTON)) return;
        painter.current = event.pointerId;
        event.currentTarget.setPointerCapture(event.pointerId);
        release();
        moveTo(event);
        press(event.button === RIGHT_BUTTON);
      }}
      onPointerMove={(event) => {
        if ((painter.current ?? event.pointerId) === event.pointerId) moveTo(event);
      }}
      // Chromium would take a quick stroke for a fling, and spend the next tap on stopping it.
      onTouchMove={(event) => event.preventDefault()}
      onLostPointerCapture={lift}
      onPointerLeave={() => !isStroking() && moveTo()}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}

/** Names the pad's button for an action, for a hint under the field. */
export function usePadButtons(): (action: Action) => string {
  const { bindings } = useUi().input;
  return (action) => nameOfCode(bindings.codesOf(action, true)[0] ?? "");
}
