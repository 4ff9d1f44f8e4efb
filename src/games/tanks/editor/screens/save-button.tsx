import type { VNode } from "preact";
import { Icon } from "../../../../engine/ui/icon.tsx";
import { words } from "../../words/editor.ts";
import type { Editor } from "../editor.ts";

export function SaveButton({ editor }: { editor: Editor }): VNode {
  const { isKept } = editor.level;
  return (
    <button class="tile" aria-disabled={isKept} onClick={() => editor.save()}>
      <Icon name="disk" />
      <small>{isKept ? words.saved : words.save}</small>
    </button>
  );
}
