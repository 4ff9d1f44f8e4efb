import type { ComponentChildren, VNode } from "preact";
import { IconButton } from "../../ui/icon-button.tsx";
import { editingWords } from "../../words/editing.ts";

interface Props {
  readonly title: string;
  readonly isNext: boolean;
  readonly choose: () => void;
  readonly openDetails: () => void;
  readonly children: ComponentChildren;
}

/** An item of a list with the class `cards`. */
export function LevelCard({ title, isNext, choose, openDetails, children }: Props): VNode {
  return (
    <li>
      <button class={isNext ? "level-card primary" : "level-card"} onClick={choose}>
        {children}
      </button>
      <IconButton icon="more" label={editingWords.more(title)} onClick={openDetails} />
    </li>
  );
}
