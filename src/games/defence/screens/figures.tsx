import type { VNode } from "preact";
import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import { type Armed, damageKindOf, gunOf, rangeOf, reloadOf } from "../sim/guns.ts";
import { powerDamageOf } from "../sim/powers/run-powers.ts";
import { type PowerName, POWERS } from "../sim/powers/table.ts";
import type { Rules } from "../sim/rules.ts";
import type { DefenceState } from "../sim/state.ts";
import { t } from "../words/index.ts";
import { seconds } from "../words/seconds.ts";

export type Figure = readonly [label: string, value: string | number];

const rateOf = (reloadTicks: number): number => Number((TICKS_PER_SECOND / reloadTicks).toFixed(1));

export function figuresOfTower(rules: Rules, tower: Armed): Figure[] {
  const { damage, splash, slowPercent } = gunOf(rules, tower);
  const figures: Figure[] = [
    [t.damageKinds[damageKindOf(tower)][0], damage],
    [t.defence.rate, rateOf(reloadOf(rules, tower))],
    [t.defence.range, rangeOf(rules, tower)],
  ];
  if (slowPercent > 0) figures.push([t.defence.slows, `${slowPercent}%`]);
  else if (splash > 0) figures.push([t.defence.splash, splash]);
  return figures;
}

/** Without a match, the damage is that of a first wave. */
export function figuresOfPower(power: PowerName, state?: DefenceState): Figure[] {
  const { cooldown, reach, stays, duration } = t.arsenal;
  const wait: Figure = [cooldown, duration(seconds(POWERS[power].cooldownTicks))];
  if (power === "barricade") return [[stays, duration(seconds(POWERS.barricade.lifeTicks))], wait];
  const damage = state ? powerDamageOf(state.setup, power, state.wave) : POWERS[power].damage;
  const [label] = t.damageKinds[power === "tank" ? "bullet" : "blast"];
  const rate: Figure[] = power === "tank" ? [[t.defence.rate, rateOf(POWERS.tank.reloadTicks)]] : [];
  return [[label, damage], ...rate, [reach, POWERS[power].reach], wait];
}

/** `next` has what they would become. */
export function Figures({ figures, next }: { figures: readonly Figure[]; next?: readonly Figure[] }): VNode {
  return (
    <span class="figures">
      {figures.map(([label, value], index) => {
        const [, then = value] = next?.[index] ?? [];
        return (
          <span key={label}>
            <small>{label}</small>
            {value}
            {then !== value && <ins>→{then}</ins>}
          </span>
        );
      })}
    </span>
  );
}
