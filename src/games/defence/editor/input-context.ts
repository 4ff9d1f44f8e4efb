// What keys and pads do in the map editor.
import { after, type WaysOut, withEditorKeys } from "../../../engine/editing/editor-keys.ts";
import { STEPS, type Way } from "../../../engine/input/actions.ts";
import { type InputContext, onFire, onSteering } from "../../../engine/input/context.ts";
import { heldCodesOf } from "../../../engine/input/device-source.ts";
import type { InputRouter } from "../../../engine/input/router.ts";
import type { Point } from "../sim/map.ts";
import type { FieldTools } from "./field-tools.ts";
import type { MapEditor } from "./map-editor.ts";
import { GRID, onGrid } from "./snapping.ts";
import { optionOf } from "./tool-option.ts";
import { TOOLS } from "./tools.ts";

const START: Point = [300, 540];
/** A held key goes faster, so that the field is soon crossed. */
const STRIDES = { pressed: 2 * GRID, held: 3 * GRID };

interface Needs extends WaysOut {
  readonly input: InputRouter;
  /** Whether the field is seen from the east. */
  readonly isSideways: () => boolean;
}

export function mapEditorContext(editor: MapEditor, needs: Needs): InputContext {
  const { tools } = editor;
  const nextTool = (step: number): void =>
    tools.choose({ tool: after(TOOLS, tools.choice.value.tool, step) });
  return withEditorKeys(editor, needs, {
    once: {
      ...onFire(() => fire(tools, needs.input)),
      ...Object.fromEntries(TOOLS.map((tool) => [`${tool}Tool`, () => tools.choose({ tool })])),
      previousTool: () => nextTool(-1),
      nextTool: () => nextTool(1),
      toolOption: () => optionOf(editor).use(),
      remove: () => tools.erase(),
      back: () => tools.dropStroke() || tools.finish() || needs.leave(),
    },
    repeating: onSteering((way, { repeat }) =>
      move(tools, way, STRIDES[repeat ? "held" : "pressed"], needs.isSideways()),
    ),
  });
}

function move(tools: FieldTools, way: Way, stride: number, isSideways: boolean): void {
  const at = tools.cursor.value;
  const { x, y } = STEPS[way];
  const [east, south] = isSideways ? [y, -x] : [x, y];
  tools.moveTo(at ? onGrid([at[0] + east * stride, at[1] + south * stride], GRID) : START);
}

/** Fire is the mouse's button: steering while it is held drags. */
function fire(tools: FieldTools, { held, bindings }: InputRouter): void {
  if (tools.stroke.value) return;
  tools.moveTo(tools.cursor.value ?? START);
  tools.press();
  held.onceReleased(heldCodesOf(bindings, "fire"), () => tools.release());
}
