import type { VNode } from "preact";
import { PowerPicture, TowerPicture, wordsOf } from "../screens/parts.tsx";
import { t } from "../words/index.ts";
import type { Dealer } from "./damage-count.ts";
import { type Pointing, PointingRow } from "./pointing-row.tsx";

export function DamageList({
  dealers,
  ...pointing
}: Pointing & { readonly dealers: readonly Dealer[] }): VNode {
  const most = Math.max(1, dealers[0]?.dealt ?? 0);
  const hasHelpers = dealers.some((each) =>
    "tower" in each ? each.tower.kind === "frost" : each.power === "barricade",
  );
  return (
    <section class="damage" aria-label={t.debrief.damage}>
      <h3>{t.debrief.damage}</h3>
      {dealers.length === 0 && <small>{t.debrief.nothingBuilt}</small>}
      <ol>
        {dealers.map((dealer, index) => (
          <PointingRow key={dealer} row={dealer} {...pointing}>
            <span class="rank" aria-hidden="true">
              {"tower" in dealer && index + 1}
            </span>
            <span aria-hidden="true">
              {"tower" in dealer ? (
                <TowerPicture tower={dealer.tower} />
              ) : (
                <PowerPicture power={dealer.power} />
              )}
            </span>
            <span class="row-text">
              <b>{nameOf(dealer)}</b> <b>{dealer.dealt.toLocaleString(t.locale)}</b>{" "}
              <span class="damage-bar" style={{ "--share": dealer.dealt / most }} />
              <small>{costOf(dealer)}</small>
            </span>
          </PointingRow>
        ))}
      </ol>
      {hasHelpers && <small>{t.debrief.helpers}</small>}
    </section>
  );
}

function nameOf(dealer: Dealer): string {
  if ("power" in dealer) return t.powers[dealer.power][0];
  const { tower, isSold } = dealer;
  const [name] = wordsOf(tower);
  return [
    tower.specialist ? name : t.debrief.atLevel(name, tower.level),
    ...(isSold ? [t.debrief.sold] : []),
  ].join(t.common.comma);
}

function costOf(dealer: Dealer): string {
  if ("power" in dealer) return t.debrief.used(dealer.uses);
  const { spent } = dealer.tower;
  return t.debrief.forMoney(spent, (dealer.dealt / Math.max(1, spent)).toFixed(1));
}
