import type { VNode } from "preact";
import { Tile } from "../../../../engine/editing/tile.tsx";
import { Icon } from "../../../../engine/ui/icon.tsx";
import { LIMITS } from "../../maps/schema.ts";
import { EditorIcon } from "../screens/editor-icon.tsx";
import { type ChosenList, edited, LIST_EDITS, type ListEdit } from "./list-edits.ts";
import { waveWords } from "./words/index.ts";

const ICONS = {
  waves: { earlier: "step-back", later: "step-on", remove: "bin" },
  groups: { earlier: "up", later: "down", remove: "bin" },
} as const;

interface Props {
  readonly of: "waves" | "groups";
  readonly list: ChosenList<unknown>;
  readonly onAdd: () => void;
  readonly onEdit: (edit: ListEdit) => void;
}

/** Add, copy, reorder and delete. */
export function ListTiles({ of, list, onAdd, onEdit }: Props): VNode {
  const words = waveWords.edits[of];
  const isFull = list.items.length >= LIMITS[of];
  return (
    <div class="list-tiles">
      <Tile label={words.add[1]} caption={words.add[0]} disabled={isFull} onClick={() => isFull || onAdd()}>
        <Icon name="plus" />
      </Tile>
      {LIST_EDITS.map((edit) => (
        <Tile
          key={edit}
          label={words[edit][1]}
          caption={words[edit][0]}
          repeats={edit !== "remove"}
          disabled={!edited(list, edit, LIMITS[of])}
          onClick={() => onEdit(edit)}
        >
          {edit === "copy" ? <EditorIcon name="copy" /> : <Icon name={ICONS[of][edit]} />}
        </Tile>
      ))}
    </div>
  );
}
