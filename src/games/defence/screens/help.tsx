import type { VNode } from "preact";
import type { Records } from "../../../engine/saves/records.ts";
import { useUi } from "../../../engine/ui/context.ts";
import { KeyList, Keys, SteeringKeys } from "../../../engine/ui/keys.tsx";
import { PageHeader } from "../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../engine/ui/sheet.tsx";
import { GuideButton } from "../guide/guide-page.tsx";
import { POWER_ACTIONS } from "../play/input-context.ts";
import { RULES, TOWER_KINDS } from "../sim/rules.ts";
import { t } from "../words/index.ts";

export function HelpPage({ records }: { records: Records }): VNode {
  const { device } = useUi().input;
  const words = t.defence;
  /** A pad reaches these by going along the bar. */
  const keysInBar = (actions: readonly string[]): VNode => (
    <>
      {[...actions, "previousTower", "nextTower"].map((action) => (
        <Keys key={action} action={action} first />
      ))}
    </>
  );
  const keys: [string, VNode][] = [
    [words.chooseTower, keysInBar(TOWER_KINDS.map((_, index) => `tower${index + 1}`))],
    [words.choosePower, keysInBar(Object.values(POWER_ACTIONS))],
    [t.listing.actions.preview, keysInBar(["preview"])],
    [
      words.goToSlot,
      <>
        <SteeringKeys player={1} /> <Keys action="previousSlot" />
        <Keys action="nextSlot" />
      </>,
    ],
    [
      words.confirm,
      <>
        <Keys action="fire1" first />
        <Keys action="fire2" first />
      </>,
    ],
    [t.common.cancel, <Keys action="back" />],
    ...(["aim", "sell", "call", "speed"] as const).map((action): [string, VNode] => [
      t.listing.actions[action],
      <Keys action={action} />,
    ]),
  ];
  return (
    <Sheet label={t.common.help} class="dialog" scrolls>
      <div class="card page compact">
        <PageHeader title={t.listing.title}>
          <GuideButton records={records} />
        </PageHeader>
        <div class="columns">
          <div>
            <h3>{t.common.howToPlay}</h3>
            <p>{words.howTo(RULES.refundPercent)}</p>
            <p class="aside">{words.moreInGuide}</p>
          </div>
          <div>
            <h3>{t.common.controls}</h3>
            {device.value === "touch" ? <p>{words.byTouch}</p> : <KeyList rows={keys} />}
          </div>
        </div>
      </div>
    </Sheet>
  );
}
