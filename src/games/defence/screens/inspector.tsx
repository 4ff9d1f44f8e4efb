import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import { Hint } from "../../../engine/ui/keys.tsx";
import { refundOf } from "../sim/commands.ts";
import { type Gun, TOP_LEVEL } from "../sim/rules.ts";
import { gunOf } from "../sim/guns.ts";
import { t } from "../words/index.ts";
import { Money, type PartProps } from "./parts.tsx";

const FIGURES: readonly [
  word: "damage" | "rate" | "range" | "splash" | "slows",
  of: (gun: Gun) => string | false,
][] = [
  ["damage", ({ damage }) => String(damage)],
  ["rate", ({ reloadTicks }) => String(Number((TICKS_PER_SECOND / reloadTicks).toFixed(1)))],
  ["range", ({ range }) => String(range)],
  ["splash", ({ splash, slowPercent }) => splash > 0 && slowPercent === 0 && String(splash)],
  ["slows", ({ slowPercent }) => slowPercent > 0 && `${slowPercent}%`],
];

/** The figures of the marked tower and of its next level, or of the tower that would be built. */
export function Inspector({ run: { controls, state, mayOrder } }: PartProps): VNode {
  const { tower } = controls;
  const { kind, level } = tower ?? { kind: controls.kind.value, level: 1 };
  const gun = gunOf(state.setup.rules, { kind, level });
  const next = tower && level < TOP_LEVEL ? gunOf(state.setup.rules, { kind, level: level + 1 }) : undefined;
  const [name, text] = t.listing.towers[kind];
  const pay = (label: string, { price }: Gun): VNode => (
    <button
      class={price > state.money ? "unaffordable" : "primary"}
      disabled={!mayOrder}
      onClick={() => controls.confirm()}
    >
      {label} <Money amount={price} />
      <Hint action="fire1" />
    </button>
  );

  return (
    <div class="inspector" role="group" aria-label={t.defence.tower}>
      <p>
        <b>{name}</b> {tower ? t.defence.level(level, TOP_LEVEL) : text}
      </p>
      <dl>
        {FIGURES.filter(([, of]) => of(gun)).map(([label, of]) => (
          <div key={label}>
            <dt>{t.defence[label]}</dt>
            <dd>
              {of(gun)}
              {next && of(next) !== of(gun) && <ins>→{of(next)}</ins>}
            </dd>
          </div>
        ))}
      </dl>
      <div class="orders">
        {!tower &&
          (controls.marked === undefined
            ? mayOrder && <span>{t.defence.pickSlot}</span>
            : pay(t.defence.build, gun))}
        {next && pay(t.defence.upgrade, next)}
        {tower && (
          <>
            <button data-repeats="aim" disabled={!mayOrder} onClick={() => controls.cycleAim()}>
              {t.listing.actions.aim} <span>{t.defence.aims[tower.aim]}</span>
              <Hint action="aim" />
            </button>
            <button disabled={!mayOrder} onClick={() => controls.sell()}>
              {t.listing.actions.sell} <Money amount={refundOf(state, tower)} sign="+" />
              <Hint action="sell" />
            </button>
          </>
        )}
      </div>
    </div>
  );
}
