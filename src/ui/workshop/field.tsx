import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Editor } from "../../app/workshop/editor.ts";
import { isTyping } from "../../platform/devices.ts";
import { hands } from "../../platform/hands.ts";
import { t } from "../../words/words.ts";
import { warningsOf } from "./flaws.ts";

const RIGHT_BUTTON = 2;

/** Takes the mouse and a finger over the field, and says how the stage stands. */
export function Field({ editor }: { editor: Editor }): VNode {
  const field = useRef<HTMLDivElement>(null);
  /** The one pointer that is painting. A palm or a second finger is ignored. */
  const painter = useRef<number | undefined>(undefined);

  useLayoutEffect(() => {
    const usualKeys = (event: KeyboardEvent): void => {
      // These go by their letters, as in every other program.
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      if (key === "s") editor.save();
      else if ((key === "z" || key === "y") && !isTyping(event))
        editor.travel(key === "y" || event.shiftKey ? 1 : -1);
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", usualKeys);
    // Fire must paint after the cursor has moved, and not press the last button again.
    const stop = editor.cursor.subscribe(() => {
      if (!(document.activeElement instanceof HTMLInputElement)) field.current?.focus();
    });
    return () => {
      removeEventListener("keydown", usualKeys);
      stop();
    };
  }, [editor]);

  const lift = ({ pointerId, pointerType }: PointerEvent): void => {
    if (pointerId !== painter.current) return;
    painter.current = undefined;
    editor.release();
    if (pointerType === "touch") editor.moveTo(undefined);
  };
  return (
    <>
      <div
        ref={field}
        class="easel"
        role="application"
        aria-label={t.editor.field}
        tabIndex={0}
        onPointerDown={(event) => {
          if (painter.current !== undefined || (event.button !== 0 && event.button !== RIGHT_BUTTON)) return;
          painter.current = event.pointerId;
          event.currentTarget.setPointerCapture(event.pointerId);
          editor.release();
          editor.moveTo(editor.cellAt(event));
          editor.press(event.button === RIGHT_BUTTON);
        }}
        onPointerMove={(event) => {
          if ((painter.current ?? event.pointerId) === event.pointerId) editor.moveTo(editor.cellAt(event));
        }}
        onLostPointerCapture={lift}
        onPointerLeave={() => !editor.stroke.value && editor.moveTo(undefined)}
        onContextMenu={(event) => event.preventDefault()}
      />
      <Status editor={editor} />
    </>
  );
}

function Status({ editor }: { editor: Editor }): VNode {
  const warnings = warningsOf(editor.flaws.value);
  const cursor = editor.cursor.value;
  return (
    <p class="standing-line">
      <b role="status">{warnings.join(" ")}</b>
      {warnings.length === 0 && <span>{t.editor.hints[hands.value]}</span>}
      <span aria-live="polite">{cursor && t.editor.at(cursor.column + 1, cursor.row + 1)}</span>
    </p>
  );
}
