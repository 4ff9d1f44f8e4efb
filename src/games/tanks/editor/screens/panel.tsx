import type { ComponentChildren, Ref, VNode } from "preact";
import { canStep } from "../../../../engine/editing/undo-history.ts";
import type { Action } from "../../../../engine/input/actions.ts";
import { IconButton } from "../../../../engine/ui/icon-button.tsx";
import { Icon } from "../../../../engine/ui/icon.tsx";
import { Hint } from "../../../../engine/ui/keys.tsx";
import { refuseFocus } from "../../../../engine/ui/move-focus.ts";
import { copyStageLink, exportStage } from "../../library/sharing.ts";
import { StageNameField } from "../../library/stage-name-field.tsx";
import { Picture } from "../../screens/picture.tsx";
import { RulesDial } from "../../screens/rules-dial.tsx";
import { hasIce } from "../../settings.ts";
import { words } from "../../words/editor.ts";
import { helpWords } from "../../words/help.ts";
import { t } from "../../words/index.ts";
import { libraryWords } from "../../words/library.ts";
import { TERRAINS, TOOLS } from "../brushes.ts";
import { nextMirror, nextSize, nextWorld } from "../input-context.ts";
import type { EditorNeeds } from "./needs.ts";
import { SaveButton } from "./save-button.tsx";

interface Props {
  readonly needs: EditorNeeds;
  readonly inert: boolean;
  readonly box: Ref<HTMLElement>;
}

/** The editor's controls. */
export function Panel({ needs, inert, box }: Props): VNode {
  const { editor, settings } = needs;
  const brush = editor.brush.value;
  const stage = editor.stage.value;
  const { actions } = t.editor;
  const ice = hasIce(settings);
  const world = stage.world && t.worlds.names[stage.world];
  const historyTile = (action: "undo" | "redo", step: -1 | 1): VNode => (
    <Tile
      label={actions[action]}
      action={action}
      disabled={!canStep(editor.history, step)}
      onClick={() => editor.stepHistory(step)}
    >
      <Icon name={action} />
    </Tile>
  );
  return (
    <section
      ref={box}
      class="editor-panel corner-hints"
      aria-label={t.editor.title}
      inert={inert}
      onMouseDown={refuseFocus}
    >
      <h2>{t.editor.title}</h2>
      <IconButton icon="left" label={t.common.menu} onClick={needs.leave} />
      <StageNameField
        label={libraryWords.name}
        name={stage.name}
        onName={(name, isFirstLetter) => editor.rename(name, !isFirstLetter)}
      />
      {historyTile("undo", -1)}
      {historyTile("redo", 1)}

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

      <h3>{words.tools}</h3>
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
      <Tile label={words.new} onClick={() => editor.open({ packId: editor.level.packId })}>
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
      <Tile label={words.open} onClick={needs.openLibrary}>
        <Icon name="folder" />
      </Tile>
      <Tile label={words.link} onClick={() => void copyStageLink(needs, stage)}>
        <Icon name="link" />
      </Tile>
      <Tile label={libraryWords.export} onClick={() => exportStage(stage)}>
        <Icon name="download" />
      </Tile>

      <RulesDial settings={settings} />
      <SaveButton editor={editor} />
      <button class="wide primary" aria-label={words.test} onClick={needs.test}>
        {words.test}
        <Hint action="test" />
      </button>
    </section>
  );
}

interface TileProps {
  readonly label: string;
  readonly detail?: string;
  /** What stands under the icon, if not the label. */
  readonly caption?: string;
  readonly class?: string;
  readonly action?: Action;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

function Tile({
  label,
  detail,
  caption = label,
  class: className = "",
  action,
  pressed,
  disabled,
  onClick,
  children,
}: TileProps): VNode {
  const title = detail ? `${label}: ${detail}` : label;
  return (
    <button
      class={`tile ${className}`}
      aria-label={title}
      title={title}
      aria-pressed={pressed}
      data-repeats={action}
      aria-disabled={disabled}
      onClick={onClick}
    >
      {children}
      <small>{caption}</small>
      {action && <Hint action={action} />}
    </button>
  );
}
