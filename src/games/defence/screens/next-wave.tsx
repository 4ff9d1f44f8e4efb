import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import { Hint } from "../../../engine/ui/keys.tsx";
import { comingNext } from "../play/wave-preview.ts";
import { callBonusOf, hasBegun } from "../sim/waves.ts";
import { t } from "../words/index.ts";
import { Money, type PartProps, Picture } from "./parts.tsx";
import { Sign } from "./sign.tsx";
import { listTraits } from "./traits.tsx";

/** A picture has room for the signs of so many traits. */
const MOST_SIGNS = 2;
/** The row has room for so many pictures. The list that they open has the rest. */
const MOST_KINDS = 8;

export function NextWave({ run }: PartProps): VNode {
  const { state, controls } = run;
  const wave = state.wave + 1;
  const coming = [...comingNext(state)].map(([kind, count]) => ({
    ...{ kind, count },
    traits: listTraits(state.setup.rules, kind),
  }));
  const isLast = coming.length === 0;
  const bonus = callBonusOf(state);
  const title =
    state.breakTicks === null
      ? t.listing.wave(wave)
      : t.defence.waveIn(wave, Math.ceil(state.breakTicks / TICKS_PER_SECOND));
  const summary = new Set(coming.flatMap(({ traits }) => traits.map(([, text]) => text)));
  return (
    <div class="next-wave">
      <div>
        <h3>{isLast ? t.defence.lastWave : title}</h3>
        <span>{[...summary].join(t.common.comma)}</span>
      </div>
      <ul aria-label={t.listing.actions.call}>
        {coming.slice(0, MOST_KINDS).map(({ kind, count, traits }, index) => {
          const [name, advice] = t.defence.enemies[kind];
          return (
            <li key={kind}>
              <button
                title={`${name}: ${advice}`}
                aria-label={[`${name} ×${count}`, ...traits.map(([, text]) => text)].join(t.common.comma)}
                aria-expanded={controls.preview?.kind.value === kind}
                onClick={() => controls.togglePreview(kind)}
              >
                <Picture name={kind} label={name} />
                <i>
                  {traits.slice(0, MOST_SIGNS).map(([sign]) => (
                    <Sign key={sign} name={sign} />
                  ))}
                </i>
                <b>
                  {count}
                  {index === MOST_KINDS - 1 && coming.length > MOST_KINDS && "…"}
                </b>
                {index === coming.length - 1 && <Hint action="preview" />}
              </button>
            </li>
          );
        })}
      </ul>
      <div class="orders">
        <button
          class={hasBegun(state) ? undefined : "primary"}
          disabled={isLast || !run.mayOrder}
          onClick={() => controls.call()}
        >
          {hasBegun(state) ? t.defence.callEarly : t.defence.startWave}{" "}
          {!isLast && bonus > 0 && <Money amount={bonus} sign="+" />}
          <Hint action="call" />
        </button>
        <button
          class="speed"
          data-repeats="speed"
          disabled={!run.mayOrder}
          aria-label={`${t.listing.actions.speed} ${run.shownSpeed}`}
          onClick={() => run.cycleSpeed()}
        >
          {run.shownSpeed}×<Hint action="speed" />
        </button>
      </div>
    </div>
  );
}
