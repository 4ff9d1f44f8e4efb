import type { ComponentChildren, Ref, VNode } from "preact";
import { IconButton } from "../ui/icon-button.tsx";
import { Hint } from "../ui/keys.tsx";
import { refuseFocus } from "../ui/move-focus.ts";
import { editingWords } from "../words/editing.ts";
import { t } from "../words/index.ts";
import type { WaysOut } from "./editor-keys.ts";
import { HistoryTiles } from "./history-tiles.tsx";
import type { AnyEditor } from "./level-editor.ts";
import { LevelNameField } from "./level-name-field.tsx";
import { SaveButton } from "./save-button.tsx";
import { useReturningFocus } from "./use-returning-focus.ts";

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
  const noteClick = useReturningFocus(covered);
  return (
    <section
      ref={box}
      class="editor-panel corner-hints"
      aria-label={title}
      inert={covered}
      onMouseDown={refuseFocus}
      onClickCapture={noteClick}
    >
      <h2>{title}</h2>
      <IconButton icon="left" label={t.common.menu} onClick={needs.leave} />
      <LevelNameField
        label={editingWords.name}
        name={editor.current.value.name}
        onName={(name, isFirstLetter) => editor.rename(name, !isFirstLetter)}
      />
      <HistoryTiles history={editor.history} onStep={(step) => editor.stepHistory(step)} />
      {children}
      <SaveButton editor={editor} />
      <button class="wide primary" aria-label={editingWords.test} onClick={needs.test}>
        {editingWords.test}
        <Hint action="test" />
      </button>
    </section>
  );
}
