import type { VNode } from "preact";
import { Tile } from "../../../../engine/editing/tile.tsx";
import { Dial } from "../../../../engine/ui/dial.tsx";
import { Icon } from "../../../../engine/ui/icon.tsx";
import { Hint } from "../../../../engine/ui/keys.tsx";
import { FEATURES, LANDMARKS } from "../../sim/map.ts";
import { t } from "../../words/index.ts";
import type { MapEditor } from "../map-editor.ts";
import { optionOf } from "../tool-option.ts";
import { TOOLS } from "../tools.ts";
import { words } from "../words/index.ts";
import { EditorIcon } from "./editor-icon.tsx";

export function ToolTiles({ editor }: { editor: MapEditor }): VNode {
  const { tools } = editor;
  return (
    <>
      {TOOLS.map((tool) => (
        <Tile
          key={tool}
          class={`long-word ${tool}-tool`}
          label={t.mapEditor.actions[`${tool}Tool`]}
          action={`${tool}Tool`}
          pressed={tools.choice.value.tool === tool}
          onClick={() => tools.choose({ tool })}
        >
          {tool === "erase" ? <Icon name="eraser" /> : <EditorIcon name={tool} />}
        </Tile>
      ))}
      <div class="tool-option">
        <Option editor={editor} />
      </div>
    </>
  );
}

function Option({ editor }: { editor: MapEditor }): VNode {
  const { tools } = editor;
  const { tool, landmark, feature } = tools.choice.value;
  const label = t.mapEditor.actions[`${tool}Tool`];
  if (tool === "landmark")
    return (
      <Dial
        {...{ label, values: LANDMARKS, value: landmark }}
        wordOf={(kind) => words.landmarks[kind]}
        onTurn={(kind) => tools.choose({ landmark: kind })}
      />
    );
  if (tool === "feature")
    return (
      <Dial
        {...{ label, values: FEATURES, value: feature }}
        wordOf={(kind) => t.features[kind][0]}
        onTurn={(kind) => tools.choose({ feature: kind })}
      />
    );
  const option = optionOf(editor);
  return (
    <button aria-label={option.label} aria-disabled={option.isUseless} onClick={option.use}>
      {option.label}
      <Hint action="toolOption" />
    </button>
  );
}
