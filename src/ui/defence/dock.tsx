import type { VNode } from "preact";
import type { DefenceRun } from "../../app/defence/run.ts";
import { TICKS_PER_SECOND } from "../../core/simulation.ts";
import { type EnemyKind, TOWER_KINDS } from "../../defence/sim/rules.ts";
import { gunOf } from "../../defence/sim/state.ts";
import { callBonusOf, healthOf, waveOf } from "../../defence/sim/waves.ts";
import { ENEMY_WORDS, TOWER_WORDS } from "../../defence/words.ts";
import { refuseFocus } from "../tool.tsx";
import { Inspector } from "./inspector.tsx";
import { Money, Picture } from "./parts.tsx";

/** The controls beside the field: what to build, what it does, and what is coming. */
export function Dock({ run }: { run: DefenceRun }): VNode {
  const revision = run.revision.value;
  return (
    <section class="dock" aria-label="Defence controls" onMouseDown={refuseFocus}>
      <Shop run={run} revision={revision} />
      <Inspector run={run} revision={revision} />
      <NextWave run={run} revision={revision} />
    </section>
  );
}

/** The state changes in place, so `revision` is what tells a part to look again. */
export interface PartProps {
  readonly run: DefenceRun;
  readonly revision: string;
}

function Shop({ run: { desk, state } }: PartProps): VNode {
  return (
    <div class="shop" role="group" aria-label="Towers">
      {TOWER_KINDS.map((kind, index) => {
        const { price } = gunOf(state.setup.rules, { kind, level: 1 });
        const [name, text] = TOWER_WORDS[kind];
        return (
          <button
            key={kind}
            class={price > state.money ? "dear" : undefined}
            aria-label={`${name}, ${price}`}
            aria-pressed={desk.kind.value === kind}
            aria-keyshortcuts={String(index + 1)}
            title={`${name}: ${text}`}
            onClick={() => desk.choose(kind)}
          >
            <Picture name={`${kind} 1`} />
            <Money amount={price} />
            <kbd>{index + 1}</kbd>
          </button>
        );
      })}
    </div>
  );
}

function NextWave({ run }: PartProps): VNode {
  const { state, desk } = run;
  const wave = state.wave + 1;
  const groups = waveOf(state.setup, wave);
  const counts = new Map<EnemyKind, number>();
  for (const { kind, count } of groups ?? []) counts.set(kind, count + (counts.get(kind) ?? 0));
  const bonus = callBonusOf(state);
  const wait = state.breakTicks === null ? "" : ` in ${Math.ceil(state.breakTicks / TICKS_PER_SECOND)} s`;
  return (
    <div class="next-wave">
      <h3>{groups ? `Wave ${wave}${wait}` : "Last wave"}</h3>
      <ul aria-label="Next wave">
        {[...counts].map(([kind, count]) => (
          <li
            key={kind}
            title={`${ENEMY_WORDS[kind].join(": ")} Health ${healthOf(state.setup, kind, wave)}.`}
          >
            <Picture name={kind} />
            <b>{count}</b>
          </li>
        ))}
      </ul>
      <div class="orders">
        <button
          class={state.wave === 0 ? "primary" : undefined}
          disabled={!groups}
          onClick={() => desk.call()}
        >
          {state.wave === 0 ? "Start wave" : "Call early"}{" "}
          {groups && bonus > 0 && <Money amount={bonus} sign="+" />}
          <kbd>N</kbd>
        </button>
        <button class="speed" aria-label={`Speed ${run.speed.value}`} onClick={() => run.cycleSpeed()}>
          {run.speed.value}×<kbd>F</kbd>
        </button>
      </div>
    </div>
  );
}
