import type { VNode } from "preact";
import { words } from "../../words/editor.ts";
import type { Editor } from "../editor.ts";

export function SaveButton({ editor }: { editor: Editor }): VNode {
  const { isKept } = editor.level;
  return (
    <button aria-disabled={isKept} onClick={() => editor.save()}>
      {isKept ? words.saved : words.save}
    </button>
  );
}
