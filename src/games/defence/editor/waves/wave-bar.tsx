import type { VNode } from "preact";
import { Dial } from "../../../../engine/ui/dial.tsx";
import { t } from "../../words/index.ts";
import { sentenceFor } from "../advice.ts";
import type { MapEditorNeeds } from "../screens/needs.ts";
import { words } from "../words/index.ts";
import { ListTiles } from "./list-tiles.tsx";
import { waveWords } from "./words/index.ts";

/** The chosen wave as a whole: its buttons, its figures, and what is wrong with it. */
export function WaveBar({ needs }: { needs: MapEditorNeeds }): VNode {
  const { editor, waves, bot } = needs;
  const { items, chosen } = waves.waves;
  const wave = chosen + 1;
  const point = waves.curve.value[chosen];
  const faults = editor.faults.value.filter((fault) => fault.wave === wave || fault.kind === "noWaves");
  const fellOn = bot.falls.value.flatMap((fall) =>
    fall.wave === wave ? t.common.difficulties[fall.difficulty] : [],
  );
  return (
    <div class="wave-bar">
      <Dial
        label={waveWords.chosenWave}
        values={items.map((_, index) => index)}
        value={chosen}
        wordOf={(index) => waveWords.waveOf(Math.min(index + 1, items.length), items.length)}
        onTurn={(index) => waves.choose(index)}
      />
      <ListTiles
        of="waves"
        list={waves.waves}
        onAdd={() => waves.addWave()}
        onEdit={(edit) => waves.editWaves(edit)}
      />
      <button class="test-from" onClick={needs.testChosenWave}>
        {words.testFromWave(wave)}
      </button>
      <p role="status">
        {point && <span>{waveWords.figures(point.enemies, point.health, point.money)}</span>}
        {point?.pace && <em>{waveWords.paces[point.pace][1]}</em>}
        {fellOn.length > 0 && <em>{waveWords.botFellOn(fellOn.join(t.common.comma))}</em>}
        {faults.map((fault) => (
          <b key={fault.kind}>{sentenceFor(editor.map.value, fault)}</b>
        ))}
      </p>
    </div>
  );
}
