import type { VNode } from "preact";
import { BOTH_BRANCHES, specialistOf } from "../play/fork.ts";
import { Figures, figuresOfPower, figuresOfTower } from "../screens/figures.tsx";
import { Money, PowerPicture, TowerPicture, wordsOf } from "../screens/parts.tsx";
import { SignPicture } from "../screens/sign.tsx";
import { type Armed, gunOf, weaponOf } from "../sim/guns.ts";
import { FEATURES } from "../sim/map.ts";
import { POWER_NAMES, type PowerName } from "../sim/powers/table.ts";
import { RULES, TOWER_KINDS } from "../sim/rules.ts";
import { t } from "../words/index.ts";
import { Entry } from "./entry.tsx";

type Partner = Armed | PowerName;

const PAIRS: Readonly<Record<keyof typeof t.guide.together, readonly [Partner, Partner]>> = {
  shatter: [specialistOf("frost", 0), { kind: "mortar", level: 3 }],
  strip: [specialistOf("rattler", 0), { kind: "rattler", level: 3 }],
  ground: [specialistOf("flak", 1), { kind: "rail", level: 3 }],
  mark: [specialistOf("legend", 0), specialistOf("rail", 1)],
  burn: [specialistOf("mortar", 1), specialistOf("rattler", 1)],
  cool: [specialistOf("frost", 1), specialistOf("rail", 0)],
  queue: ["barricade", "airstrike"],
};

export function Towers(): VNode {
  return (
    <>
      {TOWER_KINDS.map((kind) => {
        const [name, job] = t.listing.towers[kind];
        return (
          <section key={kind}>
            <h3>
              {name} <span>{job}</span>
            </h3>
            <ul class="guide-entries levels">
              {[1, 2, 3].map((level) => (
                <TowerEntry key={level} tower={{ kind, level }} />
              ))}
            </ul>
            <ul class="guide-entries">
              {BOTH_BRANCHES.map((branch) => (
                <TowerEntry key={branch} tower={specialistOf(kind, branch)} />
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}

function TowerEntry({ tower }: { tower: Armed }): VNode {
  const { targets, hits, level } = t.guide;
  const [name, job] = tower.specialist ? wordsOf(tower) : [level(tower.level)];
  const title = (
    <>
      {name} <Money amount={gunOf(RULES, tower).price} />
    </>
  );
  return (
    <Entry picture={<TowerPicture tower={tower} />} title={title} text={job}>
      <Figures figures={[...figuresOfTower(RULES, tower), [targets, hits[weaponOf(RULES, tower).hits]]]} />
    </Entry>
  );
}

export function Powers(): VNode {
  return (
    <ul class="guide-entries">
      {POWER_NAMES.map((power) => (
        <Entry
          key={power}
          picture={<PowerPicture power={power} />}
          title={t.powers[power][0]}
          text={t.powers[power][1]}
        >
          <Figures figures={figuresOfPower(power)} />
        </Entry>
      ))}
    </ul>
  );
}

export function Land(): VNode {
  return (
    <ul class="guide-entries">
      {[...FEATURES, "night" as const].map((name) => (
        <Entry
          key={name}
          picture={<SignPicture name={name} />}
          title={t.features[name][0]}
          text={t.features[name][1]}
        />
      ))}
    </ul>
  );
}

export function Together(): VNode {
  const nameOf = (partner: Partner): string =>
    (typeof partner === "string" ? t.powers[partner] : wordsOf(partner))[0];
  const pictureOf = (partner: Partner): VNode =>
    typeof partner === "string" ? <PowerPicture power={partner} /> : <TowerPicture tower={partner} />;
  return (
    <ul class="guide-entries">
      {(Object.keys(PAIRS) as (keyof typeof PAIRS)[]).map((name) => (
        <Entry
          key={name}
          picture={<>{PAIRS[name].map(pictureOf)}</>}
          title={PAIRS[name].map(nameOf).join(" + ")}
          text={t.guide.together[name]}
        />
      ))}
    </ul>
  );
}
