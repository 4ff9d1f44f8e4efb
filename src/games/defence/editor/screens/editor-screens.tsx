import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { EditorFrame } from "../../../../engine/editing/editor-frame.tsx";
import { useUi } from "../../../../engine/ui/context.ts";
import { t } from "../../words/index.ts";
import { mapEditorContext } from "../input-context.ts";
import { MAP_PRESENTATION } from "../scene.ts";
import { Field } from "./field.tsx";
import type { MapEditorNeeds } from "./needs.ts";
import { Panel } from "./panel.tsx";
import "./map-editor.css";

export function EditorScreens({ needs, covered }: { needs: MapEditorNeeds; covered: boolean }): VNode {
  const { input, display } = useUi();
  // The bot would slow down a test, or whatever else comes next.
  useLayoutEffect(() => () => needs.bot.cancel(), [needs]);
  const isSideways = (): boolean => display.canvas.viewOf(MAP_PRESENTATION).isSideways;
  return (
    <EditorFrame
      {...{ needs, covered }}
      title={t.mapEditor.title}
      keys={mapEditorContext(needs.editor, { ...needs, input, isSideways })}
      renderField={(box) => <Field editor={needs.editor} box={box} />}
    >
      <Panel needs={needs} />
    </EditorFrame>
  );
}
