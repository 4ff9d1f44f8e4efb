import type { VNode } from "preact";
import type { LevelLibrary } from "../level-library.ts";
import { editingWords } from "../../words/editing.ts";

interface Props {
  readonly library: LevelLibrary;
  /** Of a level or a pack. */
  readonly id: string;
  readonly among: readonly { readonly id: string }[];
}

export function ShiftButtons({ library, id, among }: Props): VNode {
  const button = (step: -1 | 1, label: string): VNode => (
    <button aria-disabled={among.at(step < 0 ? 0 : -1)?.id === id} onClick={() => library.shift(id, step)}>
      {label}
    </button>
  );
  return (
    <>
      {button(-1, editingWords.earlier)}
      {button(1, editingWords.later)}
    </>
  );
}
