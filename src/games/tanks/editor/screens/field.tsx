import type { RefObject, VNode } from "preact";
import { FieldSurface, usePadButtons } from "../../../../engine/editing/field-surface.tsx";
import { useUi } from "../../../../engine/ui/context.ts";
import { warningsOf } from "../../library/warnings.ts";
import type { Place } from "../../sim/field.ts";
import { words } from "../../words/editor.ts";
import type { Editor } from "../editor.ts";
import { EDITOR_PRESENTATION } from "../scene.ts";

/** Takes the mouse and a finger over the field, and says how the stage stands. */
export function Field({ editor, box }: { editor: Editor; box: RefObject<HTMLDivElement | null> }): VNode {
  const { display } = useUi();
  /** A stroke that leaves the field goes on along its edge. */
  const cellAt = (point: PointerEvent): Place | undefined =>
    display.canvas
      .viewOf(EDITOR_PRESENTATION)
      .cellAt(display.inPicture(point), editor.stroke.value !== undefined);
  return (
    <>
      <FieldSurface
        label={words.field}
        box={box}
        cursor={editor.cursor}
        isStroking={() => editor.stroke.value !== undefined}
        moveTo={(event) => editor.moveTo(event && cellAt(event))}
        press={(erases) => editor.press(erases)}
        release={() => editor.release()}
      />
      <Status editor={editor} />
    </>
  );
}

function Status({ editor }: { editor: Editor }): VNode {
  const warnings = warningsOf(editor.flaws.value);
  const cursor = editor.cursor.value;
  const { device } = useUi().input;
  const padButton = usePadButtons();
  const { hints } = words;
  const hint =
    device.value === "pad" ? hints.pad(padButton("fire1"), padButton("switchPanel")) : hints[device.value];
  return (
    <p class="editor-status">
      <b role="status">{warnings.join(" ")}</b>
      {warnings.length === 0 && <span>{hint}</span>}
      <span aria-live="polite">{cursor && words.at(cursor.column + 1, cursor.row + 1)}</span>
    </p>
  );
}
