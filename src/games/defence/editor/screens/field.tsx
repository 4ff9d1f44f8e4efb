import type { RefObject, VNode } from "preact";
import { FieldSurface } from "../../../../engine/editing/field-surface.tsx";
import { useUi } from "../../../../engine/ui/context.ts";
import { LEAST_REACH } from "../field-tools.ts";
import { distance } from "../geometry.ts";
import type { MapEditor } from "../map-editor.ts";
import { MAP_PRESENTATION } from "../scene.ts";
import { onField } from "../snapping.ts";
import { words } from "../words/index.ts";
import { Status } from "./status.tsx";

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
    // A stroke that leaves the field goes on along its edge, and a road may be drawn in from outside.
    const counts = tools.stroke.value !== undefined || tools.choice.value.tool === "route";
    tools.moveTo(counts || distance(point, inside) <= 2 * reach ? inside : undefined, reach);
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
