import type { VNode } from "preact";
import { Tile } from "../../../../engine/editing/tile.tsx";
import { Icon } from "../../../../engine/ui/icon.tsx";
import { editingWords } from "../../../../engine/words/editing.ts";
import { copyStageLink, exportStage } from "../../library/sharing.ts";
import { Picture } from "../../screens/picture.tsx";
import { RulesDial } from "../../screens/rules-dial.tsx";
import { hasIce } from "../../settings.ts";
import { words } from "../../words/editor.ts";
import { helpWords } from "../../words/help.ts";
import { t } from "../../words/index.ts";
import { TERRAINS, TOOLS } from "../brushes.ts";
import { nextMirror, nextSize, nextWorld } from "../input-context.ts";
import type { EditorNeeds } from "./needs.ts";

/** The stage editor's own controls. */
export function Panel({ needs }: { needs: EditorNeeds }): VNode {
  const { editor, settings } = needs;
  const brush = editor.brush.value;
  const stage = editor.stage.value;
  const { actions } = t.editor;
  const ice = hasIce(settings);
  const world = stage.world && t.worlds.names[stage.world];
  return (
    <>
      <h3>{words.terrain}</h3>
      {TERRAINS.map((terrain) => {
        const look = terrain === "sand" && ice ? "ice" : terrain;
        const label = look === "empty" ? actions.empty : helpWords.things[look][0];
        return (
          <Tile
            key={terrain}
            class="swatch"
            label={label}
            action={terrain}
            pressed={brush.terrain === terrain}
            onClick={() => editor.choose({ terrain })}
          >
            {look === "empty" ? <Icon name="eraser" /> : <Picture of={look} />}
          </Tile>
        );
      })}

      <h3>{editingWords.tools}</h3>
      {TOOLS.map((tool) => (
        <Tile
          key={tool}
          label={actions[tool]}
          action={tool}
          pressed={brush.tool === tool}
          onClick={() => editor.choose({ tool })}
        >
          <Icon name={tool} />
        </Tile>
      ))}
      <Tile label={words.sizes[brush.size]} action="size" onClick={() => nextSize(editor)}>
        <Icon name={brush.size === 1 ? "cell" : "block"} />
      </Tile>
      <Tile
        label={actions.mirror}
        detail={words.mirrors[brush.mirror]}
        action="mirror"
        pressed={brush.mirror !== "off"}
        onClick={() => nextMirror(editor)}
      >
        <Icon name={`mirror-${brush.mirror === "off" ? "across" : brush.mirror}`} />
      </Tile>

      <h3>{words.stage}</h3>
      <Tile class="long-word" label={t.editor.enemies} onClick={needs.openEnemies}>
        <Icon name="tank" />
      </Tile>
      <Tile
        class="long-word"
        label={actions.world}
        detail={world ?? words.noWorld}
        caption={world}
        action="world"
        onClick={() => nextWorld(editor)}
      >
        <Icon name="globe" />
      </Tile>
      <Tile label={editingWords.new} onClick={() => editor.open({ packId: editor.level.packId })}>
        <Icon name="page" />
      </Tile>
      <Tile
        class="long-word"
        label={actions.generate}
        caption={words.random}
        action="generate"
        onClick={() => editor.generate()}
      >
        <Icon name="dice" />
      </Tile>
      <Tile label={editingWords.open} onClick={needs.openLibrary}>
        <Icon name="folder" />
      </Tile>
      <Tile label={editingWords.link} onClick={() => void copyStageLink(needs, stage)}>
        <Icon name="link" />
      </Tile>
      <Tile label={editingWords.export} onClick={() => exportStage(stage)}>
        <Icon name="download" />
      </Tile>

      <RulesDial settings={settings} />
    </>
  );
}
