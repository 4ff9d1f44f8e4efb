import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { PageHeader } from "../../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../../engine/ui/sheet.tsx";
import { LIMITS } from "../../maps/schema.ts";
import { words } from "../words/index.ts";
import type { MapEditorNeeds } from "./needs.ts";
import { NumberField } from "./number-field.tsx";

export function MoneyPage({ needs: { editor } }: { needs: MapEditorNeeds }): VNode {
  const atFirst = useRef(editor.history);
  const field = (part: "money" | "lives", least: number, step: number): VNode => (
    <NumberField
      {...{ least, step }}
      label={words[part]}
      value={editor.map.value[part]}
      most={LIMITS[part]}
      // One undo takes back a whole number, however many presses made it.
      onChange={(value) =>
        editor.change(
          { [part]: value },
          editor.history !== atFirst.current && editor.stepChangesOnly(part, -1),
        )
      }
    />
  );
  return (
    <Sheet label={words.moneyAndLives} class="dialog">
      <div class="card page editor-page">
        <PageHeader title={words.money} />
        {field("money", 0, 50)}
        {field("lives", 1, 1)}
        <p class="aside">{words.moneyNote}</p>
      </div>
    </Sheet>
  );
}
