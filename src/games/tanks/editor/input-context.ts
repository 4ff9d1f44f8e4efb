// What keys and pads do in the editor.
import { MathUtils } from "three";
import { after, type WaysOut, withEditorKeys } from "../../../engine/editing/editor-keys.ts";
import { STEPS, type Way } from "../../../engine/input/actions.ts";
import { type Handler, type InputContext, onFire, onSteering } from "../../../engine/input/context.ts";
import { heldCodesOf } from "../../../engine/input/device-source.ts";
import type { InputRouter } from "../../../engine/input/router.ts";
import { GRID } from "../sim/field.ts";
import { WORLD_NAMES } from "../stages/world-names.ts";
import { type Brush, MIRRORS, TERRAINS, TOOLS } from "./brushes.ts";
import type { Editor } from "./editor.ts";

const START = { column: GRID / 2 - 1, row: GRID / 2 - 1 };

export function editorContext(editor: Editor, input: InputRouter, waysOut: WaysOut): InputContext {
  const choose =
    (choice: Partial<Brush>): Handler =>
    () =>
      editor.choose(choice);
  const nextTerrain = (step: number): void =>
    editor.choose({ terrain: after(TERRAINS, editor.brush.value.terrain, step) });
  return withEditorKeys(editor, waysOut, {
    once: {
      ...onFire(() => fire(editor, input)),
      ...Object.fromEntries(TERRAINS.map((terrain) => [terrain, choose({ terrain })])),
      ...Object.fromEntries(TOOLS.map((tool) => [tool, choose({ tool })])),
      previousTerrain: () => nextTerrain(-1),
      nextTerrain: () => nextTerrain(1),
      size: () => nextSize(editor),
      mirror: () => nextMirror(editor),
      world: () => nextWorld(editor),
      generate: () => editor.generate(),
    },
    repeating: onSteering((way) => move(editor, way)),
  });
}

export function nextSize(editor: Editor): void {
  editor.choose({ size: editor.brush.value.size === 1 ? 2 : 1 });
}

export function nextMirror(editor: Editor): void {
  editor.choose({ mirror: after(MIRRORS, editor.brush.value.mirror) });
}

/** After the last world comes none, so that a stage can go by its number again. */
export function nextWorld(editor: Editor): void {
  editor.change({ world: after([undefined, ...WORLD_NAMES], editor.stage.value.world) });
}

function move(editor: Editor, way: Way): void {
  const { size } = editor.brush.value;
  const at = editor.cursor.value;
  const { x, y } = STEPS[way];
  const step = (from: number, by: number): number => MathUtils.clamp(from + by * size, 0, GRID - 1);
  editor.moveTo(at ? { column: step(at.column, x), row: step(at.row, y) } : START);
}

/** The pen paints for as long as fire is held. A shape takes two presses, one at each end. */
function fire(editor: Editor, { held, bindings }: InputRouter): void {
  if (editor.stroke.value) {
    editor.release();
    return;
  }
  editor.moveTo(editor.cursor.value ?? START);
  editor.press();
  const { tool } = editor.brush.value;
  if (tool === "fill") editor.release();
  if (tool === "pen") held.onceReleased(heldCodesOf(bindings, "fire"), () => editor.release());
}
