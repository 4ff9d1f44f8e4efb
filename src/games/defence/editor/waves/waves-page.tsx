import type { VNode } from "preact";
import { PageHeader } from "../../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../../engine/ui/sheet.tsx";
import { t } from "../../words/index.ts";
import type { MapEditorNeeds } from "../screens/needs.ts";
import { words } from "../words/index.ts";

/** The map's waves. A press on one tests the map from there. */
export function WavesPage({ needs: { editor, test } }: { needs: MapEditorNeeds }): VNode {
  const testFrom = (wave: number): void => {
    editor.firstWave = wave;
    test();
  };
  return (
    <Sheet label={words.waves} class="dialog">
      <div class="card page editor-page">
        <PageHeader title={words.waves} />
        <ol class="fault-list">
          {editor.map.value.waves.map((groups, index) => (
            <li key={index}>
              <button onClick={() => testFrom(index + 1)}>
                {words.testFromWave(index + 1)}
                <small>
                  {groups
                    .map(({ kind, count }) => `${t.defence.enemies[kind][0]} ×${count}`)
                    .join(t.common.comma)}
                </small>
              </button>
            </li>
          ))}
        </ol>
      </div>
    </Sheet>
  );
}
