// The campaign's screens under the Frontline rules. They load on demand.
import type { RunScreens } from "../../../engine/game/run.ts";
import { clockOf } from "../../../engine/replay/replay.ts";
import type { LibraryHost } from "../library/needs.ts";
import type { TankRun } from "../play/tank-run.ts";
import { runScreens } from "../screens/run-screens.tsx";
import { comingBossOf } from "./bosses/coming-boss.ts";
import { Introduction, type Newcomer, readingMsOf } from "./introduction.tsx";
import { StageMedals } from "./medals/stage-medals.tsx";
import { newThreatOf } from "./threats/new-threat.ts";
import { UpgradeChoice } from "./upgrades/upgrade-choice.tsx";
import { type UpgradeName, upgraded } from "./upgrades/upgrades.ts";
import { words } from "./words/index.ts";

export function frontlineScreens(
  run: TankRun,
  needs: LibraryHost,
  askForUpgrade = (next: () => void) => openUpgradeChoice(run, needs, next),
): RunScreens {
  const { log } = run;
  const newcomerOf = (): Newcomer | undefined => comingBossOf(log.state) ?? newThreatOf(log.state);
  return runScreens(run, needs, {
    brief({ actions }) {
      const newcomer = newcomerOf();
      return (
        <>
          <p>{words.medals.par(clockOf(log.state.plan?.parTicks ?? 0))}</p>
          {newcomer && <Introduction of={newcomer} skip={run.seating.begin && actions.resume} />}
        </>
      );
    },
    curtainMs: () => readingMsOf(newcomerOf(), log.state),
    awards: () => <StageMedals seating={run.seating} />,
    beforeNext: (next) => (run.awaitsChoice ? askForUpgrade(next) : next()),
  });
}

function openUpgradeChoice(run: TankRun, { pages }: LibraryHost, next: () => void): void {
  const choose = (name: UpgradeName): void => {
    run.upgrade = (setup) => upgraded(setup, name);
    pages.back();
    next();
  };
  pages.open({ name: "upgrade", render: () => <UpgradeChoice setup={run.log.setup} choose={choose} /> });
}
