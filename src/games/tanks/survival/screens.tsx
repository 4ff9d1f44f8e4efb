import type { VNode } from "preact";
import type { RunScreenProps } from "../../../engine/game/run.ts";
import { clockOf } from "../../../engine/replay/replay.ts";
import { labelOfName } from "../labels.ts";
import type { OneMatchRun } from "../play/one-match-run.ts";
import { ControlHints } from "../screens/control-hints.tsx";
import { OneMatchResult } from "../screens/one-match-result.tsx";
import { isBaseRuined } from "../sim/combat/hits.ts";
import { CAMPAIGN } from "../stages/campaign.ts";
import { localName, t } from "../words/index.ts";
import { words } from "../words/one-match.ts";

export function SurvivalCurtain({ run }: { run: OneMatchRun }): VNode {
  const { stageName, stageNumber } = run.log.setup;
  const name =
    stageName === undefined ? localName(CAMPAIGN[stageNumber - 1]?.name ?? "") : labelOfName(stageName);
  return (
    <div>
      {run.setsRecords && !!run.formerBest && <p>{t.survival.best(run.formerBest, run.hasBots)}</p>}
      <h2>{t.modes.survival[0]}</h2>
      <p class="name">{name}</p>
      <ControlHints run={run} goal={words.holdOut} />
    </div>
  );
}

export function SurvivalResult({
  best,
  ...props
}: RunScreenProps & { run: OneMatchRun; best: number }): VNode {
  const { log, formerBest = 0, hasBots } = props.run;
  const { state } = log;
  const wave = state.waves?.number ?? 1;
  const time = clockOf(state.tick - (state.ending?.ticks ?? 0));
  return (
    <OneMatchResult
      {...props}
      title={t.survival.wave(wave)}
      story={words[isBaseRuined(state) ? "baseFellAfter" : "lastTankFellAfter"](time)}
      // To fall in the first wave is no feat.
      record={
        wave > Math.max(formerBest, 1) && wave >= best
          ? { isNew: true, text: words.newBestWave(hasBots) }
          : { text: t.survival.best(best, hasBots) }
      }
    />
  );
}
