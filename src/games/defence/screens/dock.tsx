import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import { Icon } from "../../../engine/ui/icon.tsx";
import { Hint } from "../../../engine/ui/keys.tsx";
import { refuseFocus } from "../../../engine/ui/move-focus.ts";
import type { DefenceRun } from "../play/defence-run.ts";
import { POWER_ACTIONS } from "../play/input-context.ts";
import { gunOf } from "../sim/guns.ts";
import { POWER_NAMES, POWERS } from "../sim/powers/table.ts";
import { cooldownOf } from "../sim/powers/use-power.ts";
import { TOWER_KINDS } from "../sim/rules.ts";
import { t } from "../words/index.ts";
import { ForkChoice } from "./fork-choice.tsx";
import { Inspector, PowerInspector } from "./inspector.tsx";
import { NextWave } from "./next-wave.tsx";
import { Money, type PartProps, PowerPicture, TowerPicture } from "./parts.tsx";

/** The controls beside the field: what to build, what it does, and what is coming. A fork takes the place of them all. */
export function Dock({ run }: { run: DefenceRun }): VNode {
  const parts = { run, revision: run.revision.value };
  const { fork, aim } = run.controls;
  return (
    <section
      class={`dock corner-hints${fork ? " fork" : ""}`}
      aria-label={t.defence.controls}
      onMouseDown={refuseFocus}
    >
      {fork ? (
        <ForkChoice {...parts} fork={fork} />
      ) : (
        <>
          <div class="arsenal">
            <Shop {...parts} />
            <Powers {...parts} />
          </div>
          {aim ? <PowerInspector {...parts} power={aim.power} /> : <Inspector {...parts} />}
          <NextWave {...parts} />
        </>
      )}
    </section>
  );
}

function Shop({ run: { controls, state } }: PartProps): VNode {
  return (
    <div class="shop" role="group" aria-label={t.defence.towersTitle}>
      {TOWER_KINDS.map((kind, index) => {
        const { price } = gunOf(state.setup.rules, { kind, level: 1 });
        const [name, text] = t.listing.towers[kind];
        const isBarred = !controls.kinds.includes(kind);
        return (
          <button
            key={kind}
            class={isBarred ? "barred" : price > state.money ? "unaffordable" : undefined}
            aria-label={`${name}, ${isBarred ? t.arsenal.barred : price}`}
            aria-pressed={!controls.mode.value && controls.kind.value === kind}
            title={`${name}: ${isBarred ? t.arsenal.barred : text}`}
            onClick={() => controls.choose(kind)}
          >
            <TowerPicture tower={{ kind, level: 1 }} />
            {isBarred ? <Icon name="lock" /> : <Money amount={price} />}
            {!isBarred && <Hint action={`tower${index + 1}`} />}
          </button>
        );
      })}
    </div>
  );
}

function Powers({ run: { controls, state } }: PartProps): VNode {
  return (
    <div class="powers" role="group" aria-label={t.arsenal.powersTitle}>
      {POWER_NAMES.map((power) => {
        const [name, text] = t.powers[power];
        const ticks = cooldownOf(state, power);
        const wait = Math.ceil(ticks / TICKS_PER_SECOND);
        return (
          <button
            key={power}
            class={ticks > 0 ? "cooling" : undefined}
            style={{ "--left": `${ticks / POWERS[power].cooldownTicks}turn` }}
            aria-label={`${name}, ${ticks > 0 ? t.arsenal.readyIn(wait) : t.arsenal.ready}`}
            aria-pressed={controls.aim?.power === power}
            title={`${name}: ${text}`}
            onClick={() => controls.togglePower(power)}
          >
            <span class="cooldown">
              <PowerPicture power={power} />
            </span>
            <span>{ticks > 0 ? t.arsenal.duration(wait) : <i>{name}</i>}</span>
            <Hint action={POWER_ACTIONS[power]} />
          </button>
        );
      })}
    </div>
  );
}
