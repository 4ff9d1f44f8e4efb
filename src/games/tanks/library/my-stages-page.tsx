import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Gone } from "../../../engine/editing/library/details-sheet.tsx";
import { OwnLevels } from "../../../engine/editing/library/own-levels.tsx";
import { PackSheet } from "../../../engine/editing/library/pack-sheet.tsx";
import { furthestOf, highScoreOf } from "../play/stage-list.ts";
import { RulesDial } from "../screens/rules-dial.tsx";
import { t } from "../words/index.ts";
import { listOfPack, packStages } from "./listed-stages.ts";
import type { LibraryNeeds } from "./needs.ts";
import { exportPack } from "./sharing.ts";
import { StageCards, TabbedPage } from "./stage-cards.tsx";

export function MyStagesPage({ needs }: { needs: LibraryNeeds }): VNode {
  return (
    <TabbedPage needs={needs} tab="myStages">
      <OwnLevels needs={needs} cardsOf={(loose) => <StageCards needs={needs} stages={packStages(loose)} />} />
    </TabbedPage>
  );
}

export function PackPage({ needs, id }: { needs: LibraryNeeds; id: string }): VNode {
  const { library, records, settings, pages } = needs;
  const pack = library.pack(id);
  // The same list while only the name changes, so that a letter draws no card again.
  const stages = useMemo(() => (pack ? packStages(pack) : []), [pack?.stages]);
  if (!pack) return <Gone needs={needs} />;
  const list = listOfPack(pack);
  const { rules } = settings.values;
  const highScore = highScoreOf(records, rules, list);
  return (
    <PackSheet
      {...{ needs, pack }}
      score={highScore > 0 && t.menu.highScore(highScore)}
      dials={pages.areOverEditor ? <RulesDial settings={settings} /> : <needs.PlayDials />}
      exportPack={() => exportPack(pack.name, list.stages)}
    >
      <StageCards needs={needs} stages={stages} upNext={furthestOf(records, rules, list)} />
    </PackSheet>
  );
}
