import type { VNode } from "preact";
import { EditorFrame } from "../../../../engine/editing/editor-frame.tsx";
import { useUi } from "../../../../engine/ui/context.ts";
import { t } from "../../words/index.ts";
import { editorContext } from "../input-context.ts";
import { Field } from "./field.tsx";
import type { EditorNeeds } from "./needs.ts";
import { Panel } from "./panel.tsx";
import "../../library/enemies.css";

export function EditorScreens({ needs, covered }: { needs: EditorNeeds; covered: boolean }): VNode {
  return (
    <EditorFrame
      {...{ needs, covered }}
      title={t.editor.title}
      keys={editorContext(needs.editor, useUi().input, needs)}
      renderField={(box) => <Field editor={needs.editor} box={box} />}
    >
      <Panel needs={needs} />
    </EditorFrame>
  );
}
