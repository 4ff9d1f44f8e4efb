import type { VNode } from "preact";
import { Tile } from "../../../../engine/editing/tile.tsx";
import { Icon } from "../../../../engine/ui/icon.tsx";
import { editingWords } from "../../../../engine/words/editing.ts";
import { copyMapLink, exportMap } from "../../library/sharing.ts";
import type { MapEditorNeeds } from "./needs.ts";

/** The ways to other maps, and for this one out of the editor. */
export function FileTiles({ needs }: { needs: MapEditorNeeds }): VNode {
  const { editor, notices, openLibrary, withPlayableMap } = needs;
  return (
    <>
      <Tile label={editingWords.new} onClick={() => editor.open({ packId: editor.level.packId })}>
        <Icon name="page" />
      </Tile>
      <Tile label={editingWords.open} onClick={openLibrary}>
        <Icon name="folder" />
      </Tile>
      <Tile label={editingWords.export} onClick={() => exportMap(editor.map.value)}>
        <Icon name="download" />
      </Tile>
      <Tile label={editingWords.link} onClick={() => withPlayableMap((map) => copyMapLink(notices, map))}>
        <Icon name="link" />
      </Tile>
    </>
  );
}
