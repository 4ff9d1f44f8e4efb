import type { VNode } from "preact";
import { Options } from "../../../../engine/ui/options.tsx";
import { LIMITS } from "../../maps/schema.ts";
import type { MapEditorNeeds } from "../screens/needs.ts";
import { NumberField } from "../screens/number-field.tsx";
import { waveWords } from "./words/index.ts";

/** What a first wave is given when it is put on a timer. */
const USUAL_START = 20;

/** What holds for all waves: their growth, the break between them, and when the first comes. */
export function PaceFields({ needs: { editor, waves } }: { needs: MapEditorNeeds }): VNode {
  const map = editor.map.value;
  const isTimed = map.start !== undefined;
  const number = (part: "growth" | "break" | "start", most: number, step: number): VNode => (
    <NumberField
      {...{ most, step }}
      label={waveWords.fields[part]}
      value={map[part] ?? 0}
      least={0}
      onChange={(value) => waves.setMapNumber(part, value)}
    />
  );
  return (
    <div class="pace-fields">
      <h3>{waveWords.allWaves}</h3>
      {number("growth", LIMITS.growth, 1)}
      {number("break", LIMITS.seconds, 1)}
      <Options
        label={waveWords.firstWave}
        options={[
          [false, waveWords.whenCalled],
          [true, waveWords.onTimer],
        ]}
        value={isTimed}
        onChoose={(timed) => editor.change({ start: timed ? USUAL_START : undefined })}
      />
      {isTimed && number("start", LIMITS.seconds, 5)}
    </div>
  );
}
