import type { VNode } from "preact";
import { useUi } from "../../../../engine/ui/context.ts";
import { PageHeader } from "../../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../../engine/ui/sheet.tsx";
import { Picture } from "../../screens/parts.tsx";
import { listTraits, TraitTags } from "../../screens/traits.tsx";
import type { DefenceMap } from "../../sim/map.ts";
import { ENEMY_KINDS, type EnemyKind, RULES } from "../../sim/rules.ts";
import { t } from "../../words/index.ts";
import { payFor } from "../test-setup.ts";
import { healthIn } from "./curve.ts";
import { waveWords } from "./words/index.ts";

interface Props {
  readonly map: DefenceMap;
  /** The one whose health is shown, from 1. */
  readonly wave: number;
  readonly current?: EnemyKind;
  readonly onPick: (kind: EnemyKind) => void;
}

export function EnemyPicker({ map, wave, current = ENEMY_KINDS[0], onPick }: Props): VNode {
  const { pages } = useUi();
  return (
    <Sheet label={waveWords.pickEnemy} class="dialog">
      <div class="card page">
        <PageHeader title={waveWords.pickEnemy} main />
        <div class="enemy-picker">
          {ENEMY_KINDS.map((kind) => (
            <button
              key={kind}
              class={kind === current ? "enemy-choice primary" : "enemy-choice"}
              onClick={() => {
                onPick(kind);
                pages.back();
              }}
            >
              <Picture name={kind} label="" />
              <span>
                <b>{t.defence.enemies[kind][0]}</b>{" "}
                <small>{waveWords.worth(healthIn(map, wave, kind), payFor(map, { kind, count: 1 }))}</small>{" "}
                <small>{t.defence.enemies[kind][1]}</small> <TraitTags traits={listTraits(RULES, kind)} />
              </span>
            </button>
          ))}
        </div>
      </div>
    </Sheet>
  );
}
