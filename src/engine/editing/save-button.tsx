import type { VNode } from "preact";
import { Icon } from "../ui/icon.tsx";
import { editingWords } from "../words/editing.ts";
import type { AnyEditor } from "./level-editor.ts";

export function SaveButton({ editor }: { editor: AnyEditor }): VNode {
  const { isKept } = editor.level;
  return (
    <button class="tile" aria-disabled={isKept} onClick={() => editor.save()}>
      <Icon name="disk" />
      <small>{isKept ? editingWords.saved : editingWords.save}</small>
    </button>
  );
}
