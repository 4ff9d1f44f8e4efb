import type { VNode } from "preact";
import { DAMAGE_KINDS, type EnemyKind, type Rules } from "../sim/rules.ts";
import { type Brood, isHeavy, type Traits, traitsOf } from "../sim/special-enemies/table.ts";
import { t } from "../words/index.ts";
import { Sign, type SignName } from "./sign.tsx";

export type Trait = readonly [sign: SignName, text: string];

/** In ninths of a map unit a tick: twice a Truck's. */
const FAST = 34;

/** What an enemy does and resists, read from the rules. What most changes a defence comes first. */
export function listTraits(rules: Rules, kind: EnemyKind, phase = 0): Trait[] {
  const words = t.traits;
  const traits: Traits = traitsOf(rules, kind, phase);
  const { armour, resists, splitsInto, launches } = traits;
  const flags = {
    heavy: phase === 0 && isHeavy(rules, kind),
    flies: traits.flies,
    hides: traits.hides,
    shields: traits.shields,
    mends: traits.mendPercent > 0,
    jams: traits.jams,
    adapts: traits.adapts,
    fast: traits.speed >= FAST,
  };
  const brood = (sign: "splits" | "launches", { kind: young, count }: Brood): Trait => [
    sign,
    words[sign](t.defence.enemies[young][0], count),
  ];
  return [
    ...(Object.keys(flags) as (keyof typeof flags)[])
      .filter((flag) => flags[flag])
      .map((flag): Trait => [flag, words[flag]]),
    ...(armour > 0 ? [["armour", words.armour(armour)] as const] : []),
    ...DAMAGE_KINDS.filter((damage) => resists?.[damage]).map((damage): Trait => [
      "resists",
      words.resists(t.damageKinds[damage][1], resists?.[damage] ?? 0),
    ]),
    ...(splitsInto ? [brood("splits", splitsInto)] : []),
    ...(launches ? [brood("launches", launches)] : []),
  ];
}

export function TraitTags({ traits }: { traits: readonly Trait[] }): VNode {
  return (
    <span class="tags">
      {traits.map(([sign, text]) => (
        <span key={text} class="tag">
          <Sign name={sign} /> {text}{" "}
        </span>
      ))}
    </span>
  );
}
