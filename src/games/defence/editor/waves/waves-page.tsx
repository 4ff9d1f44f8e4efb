import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { onUndoAndRedo } from "../../../../engine/editing/editor-keys.ts";
import { HistoryTiles } from "../../../../engine/editing/history-tiles.tsx";
import { useInputContext, useUi } from "../../../../engine/ui/context.ts";
import { PageHeader } from "../../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../../engine/ui/sheet.tsx";
import { BotButton } from "../bot-trial/bot-button.tsx";
import type { MapEditorNeeds } from "../screens/needs.ts";
import { hasStockWaves } from "../stock-waves.ts";
import { words } from "../words/index.ts";
import { Chart } from "./chart.tsx";
import { GroupFields } from "./group-fields.tsx";
import { Lanes } from "./lanes.tsx";
import { PaceFields } from "./pace-fields.tsx";
import { WaveBar } from "./wave-bar.tsx";
import { waveWords } from "./words/index.ts";
import "./chart.css";
import "./lanes.css";
import "./waves-page.css";

export function WavesPage({ needs }: { needs: MapEditorNeeds }): VNode {
  const { editor, waves } = needs;
  const { input } = useUi();
  const firstField = useRef<HTMLButtonElement>(null);
  const stepHistory = (step: -1 | 1): void => waves.stepHistory(step);
  const turn = (step: number): void => waves.choose(waves.waves.chosen + step);
  useInputContext(input, {
    layer: "screen",
    once: { back: () => waves.dropDrag(), test: () => needs.testChosenWave() },
    repeating: { ...onUndoAndRedo(stepHistory), previousTool: () => turn(-1), nextTool: () => turn(1) },
  });
  return (
    <Sheet label={words.waves} class="dialog waves-sheet">
      <div class="card page waves-page">
        <PageHeader title={words.waves} main>
          <HistoryTiles history={editor.history} onStep={stepHistory} />
        </PageHeader>
        <div class="wave-views">
          <Chart needs={needs} />
          <WaveBar needs={needs} />
          <Lanes needs={needs} onEnter={() => firstField.current?.focus()} />
          <p class="wave-hint">
            {waveWords.hints[input.device.value === "pad" ? "pad" : "pointer"]}{" "}
            {hasStockWaves(editor.map.value) && waveWords.hints.stock}
          </p>
        </div>
        <div class="wave-fields">
          <GroupFields {...{ needs, firstField }} />
          <PaceFields needs={needs} />
          <BotButton needs={needs} />
        </div>
      </div>
    </Sheet>
  );
}
