import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { onUndoAndRedo } from "../../../../engine/editing/editor-keys.ts";
import { SaveButton } from "../../../../engine/editing/save-button.tsx";
import { useInputContext, useUi } from "../../../../engine/ui/context.ts";
import { Icon } from "../../../../engine/ui/icon.tsx";
import { PageHeader } from "../../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../../engine/ui/sheet.tsx";
import { Picture } from "../../screens/picture.tsx";
import { ARCADE_KINDS, type ArcadeKind } from "../../sim/kinds.ts";
import { RULE_SETS } from "../../sim/rules.ts";
import { words } from "../../words/editor.ts";
import { helpWords } from "../../words/help.ts";
import { t } from "../../words/index.ts";
import type { Editor } from "../editor.ts";
import { arrivalsOf, runsOf } from "../roster.ts";

/** The order of arrival, painted like the field: pick a kind, then its places. */
export function EnemiesPage({ editor }: { editor: Editor }): VNode {
  const [chosen, setChosen] = useState<ArcadeKind>("armour");
  const arrivals = arrivalsOf(editor.stage.value);
  const nameOf = (kind: ArcadeKind): string => helpWords.things[kind][0];
  const set = (order: readonly ArcadeKind[]): void => editor.change({ enemies: runsOf(order) });
  // The field is out of sight, so a step that would change it is not taken.
  const canStep = (step: -1 | 1): boolean => editor.stepChangesOnly("enemies", step);
  const stepHistory = (step: -1 | 1): void => {
    if (canStep(step)) editor.stepHistory(step);
  };
  useInputContext(useUi().input, { layer: "screen", repeating: onUndoAndRedo(stepHistory) });
  return (
    <Sheet label={t.editor.enemies} class="dialog">
      <div class="card page stages few">
        <PageHeader title={t.editor.enemies} />
        <div class="kinds">
          {ARCADE_KINDS.map((kind) => (
            <button
              key={kind}
              aria-label={nameOf(kind)}
              aria-pressed={kind === chosen}
              title={helpWords.things[kind][1]}
              onClick={() => setChosen(kind)}
            >
              <Picture of={kind} />
              <span>
                {nameOf(kind)} <small>×{arrivals.filter((each) => each === kind).length}</small>
              </span>
            </button>
          ))}
        </div>
        <ol class="arrivals">
          {arrivals.map((kind, index) => (
            <li key={index}>
              <button
                aria-label={words.arrival(index + 1, nameOf(kind))}
                onClick={() => set(arrivals.with(index, chosen))}
              >
                <Picture of={kind} />
                <b>{index + 1}</b>
                {RULE_SETS.arcade.normal.carriers.includes(index + 1) && <Icon name="star" />}
                <small>{nameOf(kind)}</small>
              </button>
            </li>
          ))}
        </ol>
        <div class="strip">
          <button onClick={() => set(arrivals.map(() => chosen))}>{words.allAlike(nameOf(chosen))}</button>
          <button data-repeats="undo" aria-disabled={!canStep(-1)} onClick={() => stepHistory(-1)}>
            {t.controls.actions.undo}
          </button>
          <SaveButton editor={editor} />
        </div>
        <p class="aside">{words.enemiesNote}</p>
      </div>
    </Sheet>
  );
}
