import type { VNode } from "preact";
import { Icon } from "../../../engine/ui/icon.tsx";
import { Portrait } from "../../../engine/ui/portrait.tsx";
import type { DefenceRun } from "../play/defence-run.ts";
import type { Armed } from "../sim/guns.ts";
import type { PowerName } from "../sim/powers/table.ts";
import { takePortraits } from "../view/portraits.ts";
import { t } from "../words/index.ts";

/** The state changes in place, so `revision` is what tells a part of the dock to look again. */
export interface PartProps {
  readonly run: DefenceRun;
  readonly revision: string;
}

export function Picture({ name, label }: { name: string; label: string }): VNode {
  return <Portrait name={name} label={label} take={takePortraits} />;
}

/** Its name, and its job in a sentence. */
export function wordsOf({ kind, specialist }: Armed): readonly [name: string, job: string] {
  return specialist ? t.specialists[specialist] : t.listing.towers[kind];
}

export function TowerPicture({ tower }: { tower: Armed }): VNode {
  return <Picture name={tower.specialist ?? `${tower.kind} ${tower.level}`} label={wordsOf(tower)[0]} />;
}

export function PowerPicture({ power }: { power: PowerName }): VNode {
  return <Picture name={power === "tank" ? "tank-power" : power} label={t.powers[power][0]} />;
}

export function Money({ amount, sign = "" }: { amount: number; sign?: string }): VNode {
  return (
    <span class="money">
      <Icon name="coin" />
      {sign}
      {amount}
    </span>
  );
}

export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={t.defence.stars(count)}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? "earned" : undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
