import type { VNode } from "preact";
import { after } from "../../../../engine/editing/editor-keys.ts";
import { Tile } from "../../../../engine/editing/tile.tsx";
import { Dial } from "../../../../engine/ui/dial.tsx";
import { Icon } from "../../../../engine/ui/icon.tsx";
import { editingWords } from "../../../../engine/words/editing.ts";
import { THEMES } from "../../sim/map.ts";
import { t } from "../../words/index.ts";
import { BotButton } from "../bot-trial/bot-button.tsx";
import { isMissing, isWarning } from "../faults.ts";
import type { MapEditor } from "../map-editor.ts";
import { words } from "../words/index.ts";
import { EditorIcon } from "./editor-icon.tsx";
import { FileTiles } from "./file-tiles.tsx";
import type { MapEditorNeeds } from "./needs.ts";
import { ToolTiles } from "./tool-tiles.tsx";

/** The map editor's own controls. */
export function Panel({ needs }: { needs: MapEditorNeeds }): VNode {
  const { editor, openPage } = needs;
  const { theme, night = false } = editor.map.value;
  return (
    <>
      <h3>{editingWords.tools}</h3>
      <ToolTiles editor={editor} />

      <h3>{words.map}</h3>
      <Tile
        class="long-word broad"
        label={words.theme}
        detail={words.themes[theme]}
        caption={words.themes[theme]}
        repeats
        onClick={() => editor.change({ theme: after(THEMES, theme) })}
      >
        <Icon name="globe" />
      </Tile>
      <Tile
        class="broad"
        label={words.night}
        pressed={night}
        repeats
        onClick={() => editor.change({ night: !night })}
      >
        <EditorIcon name="night" />
      </Tile>
      <Tile class="broad" label={words.waves} onClick={() => openPage("waves")}>
        <EditorIcon name="waves" />
      </Tile>
      <BotButton needs={needs} />
      <Tile
        class="money-tile"
        label={words.moneyAndLives}
        caption={words.money}
        onClick={() => openPage("money")}
      >
        <Icon name="coin" />
      </Tile>
      <FaultsTile needs={needs} />
      <FileTiles needs={needs} />
      <FirstWaveDial editor={editor} />
    </>
  );
}

function FaultsTile({ needs: { editor, openPage } }: { needs: MapEditorNeeds }): VNode {
  const all = editor.faults.value;
  const made = all.filter((fault) => !isMissing(fault));
  return (
    <Tile
      class={made.length === 0 ? "broad" : made.every(isWarning) ? "broad has-warnings" : "broad danger"}
      label={words.faultsTitle}
      detail={String(all.length)}
      onClick={() => openPage("faults")}
    >
      {made.length > 0 ? <b>{all.length}</b> : <EditorIcon name={all.length > 0 ? "fault" : "check"} />}
    </Tile>
  );
}

function FirstWaveDial({ editor }: { editor: MapEditor }): VNode {
  return (
    <Dial
      label={words.testFrom}
      values={editor.map.value.waves.map((_, index) => index + 1)}
      value={editor.firstWave}
      wordOf={t.listing.wave}
      note={words.testFrom}
      onTurn={(wave) => (editor.firstWave = wave)}
    />
  );
}
