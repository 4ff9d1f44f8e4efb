import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import { Hint } from "../../../engine/ui/keys.tsx";
import { refuseFocus } from "../../../engine/ui/move-focus.ts";
import type { DefenceRun } from "../play/defence-run.ts";
import { type EnemyKind, TOWER_KINDS } from "../sim/rules.ts";
import { gunOf } from "../sim/guns.ts";
import { callBonusOf, healthOf, waveOf } from "../sim/waves.ts";
import { t } from "../words/index.ts";
import { Inspector } from "./inspector.tsx";
import { Money, type PartProps, Picture } from "./parts.tsx";

/** The controls beside the field: what to build, what it does, and what is coming. */
export function Dock({ run }: { run: DefenceRun }): VNode {
  const revision = run.revision.value;
  return (
    <section class="dock corner-hints" aria-label={t.defence.controls} onMouseDown={refuseFocus}>
      <Shop run={run} revision={revision} />
      <Inspector run={run} revision={revision} />
      <NextWave run={run} revision={revision} />
    </section>
  );
}

function Shop({ run: { controls, state } }: PartProps): VNode {
  return (
    <div class="shop" role="group" aria-label={t.defence.towersTitle}>
      {TOWER_KINDS.map((kind, index) => {
        const { price } = gunOf(state.setup.rules, { kind, level: 1 });
        const [name, text] = t.listing.towers[kind];
        return (
          <button
            key={kind}
            class={price > state.money ? "unaffordable" : undefined}
            aria-label={`${name}, ${price}`}
            aria-pressed={controls.kind.value === kind}
            title={`${name}: ${text}`}
            onClick={() => controls.choose(kind)}
          >
            <Picture name={`${kind} 1`} label={name} />
            <Money amount={price} />
            <Hint action={`tower${index + 1}`} />
          </button>
        );
      })}
    </div>
  );
}

function NextWave({ run }: PartProps): VNode {
  const { state, controls } = run;
  const wave = state.wave + 1;
  const groups = waveOf(state.setup, wave);
  const counts = new Map<EnemyKind, number>();
  for (const { kind, count } of groups ?? []) counts.set(kind, count + (counts.get(kind) ?? 0));
  const bonus = callBonusOf(state);
  const title =
    state.breakTicks === null
      ? t.listing.wave(wave)
      : t.defence.waveIn(wave, Math.ceil(state.breakTicks / TICKS_PER_SECOND));
  const describe = (kind: EnemyKind): string =>
    `${t.defence.enemies[kind].join(": ")} ${t.defence.health(healthOf(state.setup, kind, wave))}`;
  return (
    <div class="next-wave">
      <h3>{groups ? title : t.defence.lastWave}</h3>
      <ul aria-label={t.listing.actions.call}>
        {[...counts].map(([kind, count]) => (
          <li key={kind}>
            <button title={describe(kind)} onClick={() => controls.say(describe(kind))}>
              <Picture name={kind} label={t.defence.enemies[kind][0]} />
              <b>{count}</b>
            </button>
          </li>
        ))}
      </ul>
      <div class="orders">
        <button
          class={state.wave === 0 ? "primary" : undefined}
          disabled={!groups || !run.mayOrder}
          onClick={() => controls.call()}
        >
          {state.wave === 0 ? t.defence.startWave : t.defence.callEarly}{" "}
          {groups && bonus > 0 && <Money amount={bonus} sign="+" />}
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
