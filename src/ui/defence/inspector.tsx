import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../core/simulation.ts";
import { refundOf } from "../../defence/sim/commands.ts";
import { type Gun, TOP_LEVEL } from "../../defence/sim/rules.ts";
import { gunOf } from "../../defence/sim/state.ts";
import { AIM_WORDS, TOWER_WORDS } from "../../defence/words.ts";
import type { PartProps } from "./dock.tsx";
import { Money } from "./parts.tsx";

const FIGURES: readonly [label: string, of: (gun: Gun) => string | false][] = [
  ["Damage", ({ damage }) => String(damage)],
  ["Shots/s", ({ reloadTicks }) => String(Number((TICKS_PER_SECOND / reloadTicks).toFixed(1)))],
  ["Range", ({ range }) => String(range)],
  ["Splash", ({ splash, slowPercent }) => splash > 0 && slowPercent === 0 && String(splash)],
  ["Slows", ({ slowPercent }) => slowPercent > 0 && `${slowPercent}%`],
];

/** The figures of the selected tower and of its next level, or of the tower that would be built. */
export function Inspector({ run: { desk, state } }: PartProps): VNode {
  const { tower } = desk;
  const { kind, level } = tower ?? { kind: desk.kind.value, level: 1 };
  const gun = gunOf(state.setup.rules, { kind, level });
  const next = tower && level < TOP_LEVEL ? gunOf(state.setup.rules, { kind, level: level + 1 }) : undefined;
  const [name, text] = TOWER_WORDS[kind];
  const pay = (label: string, { price }: Gun): VNode => (
    <button class={price > state.money ? "dear" : "primary"} onClick={() => desk.confirm()}>
      {label} <Money amount={price} />
      <kbd>Enter</kbd>
    </button>
  );

  return (
    <div class="inspector" role="group" aria-label="Tower">
      <p>
        <b>{name}</b> {tower ? `Level ${level} of ${TOP_LEVEL}` : text}
      </p>
      <dl>
        {FIGURES.filter(([, of]) => of(gun)).map(([label, of]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {of(gun)}
              {next && of(next) !== of(gun) && <ins>›{of(next)}</ins>}
            </dd>
          </div>
        ))}
      </dl>
      <div class="orders">
        {!tower &&
          (desk.selected.value === undefined ? (
            <span>Pick a slot marked + to build it.</span>
          ) : (
            pay("Build", gun)
          ))}
        {next && pay("Upgrade", next)}
        {tower && (
          <>
            <button onClick={() => desk.cycleAim()}>
              Aim <span>{AIM_WORDS[tower.aim]}</span>
              <kbd>T</kbd>
            </button>
            <button onClick={() => desk.sell()}>
              Sell <Money amount={refundOf(state, tower)} sign="+" />
              <kbd>X</kbd>
            </button>
          </>
        )}
      </div>
    </div>
  );
}
