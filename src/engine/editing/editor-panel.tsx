import type { ComponentChildren, Ref, VNode } from "preact";
import { IconButton } from "../ui/icon-button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Hint } from "../ui/keys.tsx";
import { refuseFocus } from "../ui/move-focus.ts";
import { editingWords } from "../words/editing.ts";
import { t } from "../words/index.ts";
import type { WaysOut } from "./editor-keys.ts";
import type { AnyEditor } from "./level-editor.ts";
import { LevelNameField } from "./level-name-field.tsx";
import { SaveButton } from "./save-button.tsx";
import { Tile } from "./tile.tsx";
import { canStep } from "./undo-history.ts";

export interface PanelProps {
  readonly title: string;
  readonly needs: WaysOut & { readonly editor: AnyEditor };
  readonly covered: boolean;
  readonly children: ComponentChildren;
}

/** Six columns of controls. A game's own lie between the name and Save. */
export function EditorPanel(props: PanelProps & { readonly box: Ref<HTMLElement> }): VNode {
  const { title, needs, covered, box, children } = props;
  const { editor } = needs;
  const historyTile = (action: "undo" | "redo", step: -1 | 1): VNode => (
    <Tile
      label={t.controls.actions[action]}
      action={action}
      disabled={!canStep(editor.history, step)}
      onClick={() => editor.stepHistory(step)}
    >
      <Icon name={action} />
    </Tile>
  );
  return (
    <section
      ref={box}
      class="editor-panel corner-hints"
      aria-label={title}
      inert={covered}
      onMouseDown={refuseFocus}
    >
      <h2>{title}</h2>
      <IconButton icon="left" label={t.common.menu} onClick={needs.leave} />
      <LevelNameField
        label={editingWords.name}
        name={editor.current.value.name}
        onName={(name, isFirstLetter) => editor.rename(name, !isFirstLetter)}
      />
      {historyTile("undo", -1)}
      {historyTile("redo", 1)}
      {children}
      <SaveButton editor={editor} />
      <button class="wide primary" aria-label={editingWords.test} onClick={needs.test}>
        {editingWords.test}
        <Hint action="test" />
      </button>
    </section>
  );
}
