import type { VNode } from "preact";
import { download } from "../../../../engine/browser/download.ts";
import { Tile } from "../../../../engine/editing/tile.tsx";
import { Icon } from "../../../../engine/ui/icon.tsx";
import { editingWords } from "../../../../engine/words/editing.ts";
import { formatDraft } from "../draft.ts";
import type { MapEditorNeeds } from "./needs.ts";

/** The ways to other maps, and for this one out of the editor. The panel has room for four. */
export function FileTiles({ needs: { editor } }: { needs: MapEditorNeeds }): VNode {
  const exportMap = (): void => {
    const map = editor.map.value;
    download(new Blob([formatDraft(map)], { type: "application/json" }), [map.name], "json");
  };
  return (
    <>
      <Tile label={editingWords.new} onClick={() => editor.open({ packId: editor.level.packId })}>
        <Icon name="page" />
      </Tile>
      <Tile label={editingWords.export} onClick={exportMap}>
        <Icon name="download" />
      </Tile>
    </>
  );
}
