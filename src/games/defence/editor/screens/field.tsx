import type { RefObject, VNode } from "preact";
import { FieldSurface, usePadButtons } from "../../../../engine/editing/field-surface.tsx";
import { useUi } from "../../../../engine/ui/context.ts";
import { hintFor, sentenceFor } from "../advice.ts";
import { coverageOf } from "../coverage.ts";
import { isMissing, isWarning } from "../faults.ts";
import { LEAST_REACH } from "../field-tools.ts";
import { distance } from "../geometry.ts";
import type { MapEditor } from "../map-editor.ts";
import { MAP_PRESENTATION } from "../scene.ts";
import { onField } from "../snapping.ts";
import { words } from "../words/index.ts";

/** How far a pointer may miss a thing, in pixels. */
const REACH = { mouse: 12, finger: 18 };

/** Takes the mouse and a finger over the field, and says how the map stands. */
export function Field({ editor, box }: { editor: MapEditor; box: RefObject<HTMLDivElement | null> }): VNode {
  const { display } = useUi();
  const { tools } = editor;
  const moveTo = ({ x, y, pointerType }: PointerEvent): void => {
    const view = display.canvas.viewOf(MAP_PRESENTATION);
    const point = view.pointAt(display.inPicture({ x, y }));
    const beside = view.pointAt(
      display.inPicture({ x: x + REACH[pointerType === "touch" ? "finger" : "mouse"], y }),
    );
    const reach = Math.max(LEAST_REACH, distance(point, beside));
    const inside = onField(point, 0);
    // A stroke that leaves the field goes on along its edge.
    tools.moveTo(tools.stroke.value || distance(point, inside) <= 2 * reach ? inside : undefined, reach);
  };
  return (
    <>
      <FieldSurface
        label={words.field}
        box={box}
        cursor={tools.cursor}
        isStroking={() => tools.stroke.value !== undefined}
        moveTo={(event) => (event ? moveTo(event) : tools.moveTo(undefined))}
        press={(erases) => tools.press(erases)}
        release={() => tools.release()}
      />
      <Status editor={editor} />
    </>
  );
}

function Status({ editor }: { editor: MapEditor }): VNode {
  const device = useUi().input.device.value;
  const padButton = usePadButtons();
  const { shownMap, preview, selected, cursor, pen, full } = editor.tools;
  const faults = editor.faults.value.filter((fault) => !isMissing(fault));
  const { map, selected: pointed } = preview.value ?? { map: shownMap.value, selected: selected.value };
  const isPointed = (thing: unknown): boolean => JSON.stringify(thing) === JSON.stringify(pointed);
  // While a route is being drawn, how to go on matters more.
  const fault =
    (pen.value ?? full.value)
      ? undefined
      : (faults.find(({ thing }) => thing && isPointed(thing)) ?? faults[0]);
  const slot = pointed?.kind === "slots" && map.routes.length > 0 ? map.slots[pointed.index] : undefined;
  const hint =
    device === "pad" && !cursor.value
      ? words.hints.pad(padButton("fire1"), padButton("switchPanel"))
      : hintFor(editor, device);
  return (
    <p class="editor-status map-status">
      <b role="status" class={fault && isWarning(fault) ? "mild" : undefined}>
        {fault && sentenceFor(shownMap.value, fault)}
        {fault && faults.length > 1 && ` ${words.moreFaults(faults.length - 1)}`}
      </b>
      {!fault && <span>{hint}</span>}
      <span aria-live="polite">{slot && words.covers(coverageOf(map, slot).percent)}</span>
    </p>
  );
}
