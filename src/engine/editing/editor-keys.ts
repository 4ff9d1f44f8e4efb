import type { Handlers, InputContext } from "../input/context.ts";
import type { AnyEditor } from "./level-editor.ts";

export interface WaysOut {
  readonly test: () => void;
  readonly leave: () => void;
}

export function onUndoAndRedo(stepHistory: (step: -1 | 1) => void): Handlers {
  const [undo, redo] = [(): void => stepHistory(-1), (): void => stepHistory(1)];
  return { undo, redo, undoShortcut: undo, redoShortcut: redo };
}

/** An editor's own keys, and those that every editor has. */
export function withEditorKeys(
  editor: AnyEditor,
  { test, leave }: WaysOut,
  { once, repeating }: Pick<InputContext, "once" | "repeating">,
): InputContext {
  return {
    layer: "game",
    once: { test, back: () => editor.dropStroke() || leave(), ...once },
    repeating: { ...onUndoAndRedo((step) => editor.stepHistory(step)), ...repeating },
  };
}

/** The value that comes `step` after this one, going round. */
export function after<Value>(values: readonly Value[], value: Value, step = 1): Value {
  return values.at((values.indexOf(value) + step) % values.length) as Value;
}
