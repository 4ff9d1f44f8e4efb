import type { VNode } from "preact";
import { usePadButtons } from "../../../../engine/editing/field-surface.tsx";
import { useUi } from "../../../../engine/ui/context.ts";
import { faultToTell, hintFor, sentenceFor } from "../advice.ts";
import { coverageOf } from "../coverage.ts";
import { isWarning } from "../faults.ts";
import type { MapEditor } from "../map-editor.ts";
import { words } from "../words/index.ts";

/** The line under the field: a fault or the next step, and a slot's coverage. An empty field has its hint on it. */
export function Status({ editor }: { editor: MapEditor }): VNode {
  const device = useUi().input.device.value;
  const padButton = usePadButtons();
  const { shownMap, preview, cursor, pen, stroke } = editor.tools;
  const { map, selected: pointed } = preview.value ?? { map: shownMap.value };
  const slot = pointed?.kind === "slots" && map.routes.length > 0 ? map.slots[pointed.index] : undefined;
  const fault = faultToTell(editor);
  const { routes, slots, lakes, landmarks, features = [] } = editor.map.value;
  const isEmpty =
    [routes, slots, lakes, landmarks, features].flat().length === 0 && !pen.value && !stroke.value;
  const padHint = device === "pad" && words.hints.pad(padButton("fire1"), padButton("switchPanel"));
  const hint = hintFor(editor, device);
  return (
    <>
      {isEmpty && <p class="first-hint">{hint}</p>}
      <p class="editor-status map-status">
        <b role="status" class={fault && isWarning(fault) ? "mild" : undefined}>
          {fault && sentenceFor(shownMap.value, fault)}
        </b>
        {!fault && <span>{isEmpty || (padHint && !cursor.value) ? padHint : hint}</span>}
        <span aria-live="polite">{slot && words.covers(coverageOf(map, slot).percent)}</span>
      </p>
    </>
  );
}
