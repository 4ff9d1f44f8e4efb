import type { VNode } from "preact";
import { Icon } from "../../../../engine/ui/icon.tsx";
import { onNudge } from "../../../../engine/ui/move-focus.ts";
import { t } from "../../words/index.ts";
import { EditorIcon } from "../screens/editor-icon.tsx";
import type { MapEditorNeeds } from "../screens/needs.ts";
import { sumOf } from "./curve.ts";
import { scaleMarks } from "./scale-marks.ts";
import { waveWords } from "./words/index.ts";

const LABEL_SPACINGS = [1, 2, 5, 10, 20];
const MOST_LABELS = 10;
/** The share of the height that the tallest bar takes. The rest is for its marks. */
const TALLEST = 80;

/** Every wave's health as a bar, and the money before it as a line. It is the slider that chooses a wave. */
export function Chart({ needs: { editor, waves, bot } }: { needs: MapEditorNeeds }): VNode {
  const curve = waves.curve.value;
  const { chosen } = waves.waves;
  // On these scales the line runs through the average wave, so a bar is read by how far it is from the line.
  const healthPerCoin = sumOf(curve, ({ health }) => health) / sumOf(curve, ({ money }) => money || 1) || 1;
  const top = Math.max(1, ...curve.map(({ health, money }) => Math.max(health, money * healthPerCoin)));
  const heightOf = (health: number): number => (TALLEST * health) / top;
  const line = curve.map(({ money }, index) => {
    const y = 100 - heightOf(money * healthPerCoin);
    return `${index},${y} ${index + 1},${y}`;
  });
  const spacing = LABEL_SPACINGS.find((each) => each * MOST_LABELS >= curve.length) ?? curve.length;
  const faulty = new Set(editor.faults.value.map(({ wave }) => wave));
  const fallen = new Set(bot.falls.value.map(({ wave }) => wave));
  const paces = new Set(curve.map(({ pace }) => pace));

  const choose = (wave: number): void => {
    if (wave !== chosen && wave in curve) waves.choose(wave);
  };
  const chooseAt = ({ currentTarget, clientX }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    choose(Math.floor(((clientX - left) / width) * curve.length));
  };
  return (
    <div class="wave-chart">
      <p class="chart-key">
        <span class="health">{waveWords.health}</span>
        <span class="paid">{waveWords.moneySoFar}</span>
        {paces.has("spike") && <span class="spike">{waveWords.paces.spike[0]}</span>}
        {paces.has("lull") && <span class="lull">{waveWords.paces.lull[0]}</span>}
        {fallen.size > 0 && (
          <span>
            <EditorIcon name="bot" /> {waveWords.botFell}
          </span>
        )}
      </p>
      <div
        class="plot"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          // A finger may be about to scroll.
          if (event.pointerType !== "touch") chooseAt(event);
        }}
        onPointerMove={(event) =>
          event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY) && chooseAt(event)
        }
        onPointerUp={chooseAt}
      >
        {curve.map(({ health, pace = "" }, index) => (
          <div key={index} class={index === chosen ? `chosen ${pace}` : pace}>
            {faulty.has(index + 1) && (
              <b>
                <EditorIcon name="fault" />
              </b>
            )}
            {fallen.has(index + 1) && <EditorIcon name="bot" />}
            {pace === "spike" && <Icon name="up" />}
            <i style={{ height: `${heightOf(health)}%` }} />
            {(index + 1) % spacing === 0 && <small>{index + 1}</small>}
          </div>
        ))}
        {scaleMarks(top).map((health) => (
          <span key={health} class="scale" style={{ bottom: `${heightOf(health)}%` }} aria-hidden="true">
            <span>{waveWords.shortFigure(health)}</span>
            <span>{waveWords.shortFigure(health / healthPerCoin)}</span>
          </span>
        ))}
        <svg viewBox={`0 0 ${curve.length} 100`} preserveAspectRatio="none" aria-hidden="true">
          <polyline class="casing" points={line.join(" ")} />
          <polyline points={line.join(" ")} />
        </svg>
        <input
          type="range"
          class="primary"
          aria-label={waveWords.chart}
          aria-valuetext={t.listing.wave(chosen + 1)}
          max={Math.max(0, curve.length - 1)}
          value={chosen}
          onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
          {...onNudge((step) => choose(chosen + step))}
        />
      </div>
    </div>
  );
}
