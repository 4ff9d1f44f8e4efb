import type { VNode } from "preact";
import type { RunScreenProps } from "../../../engine/game/run.ts";
import { generateStage } from "../generator/generate.ts";
import { labelOfParty } from "../labels.ts";
import type { OneMatchRun } from "../play/one-match-run.ts";
import { ControlHints } from "../screens/control-hints.tsx";
import { OneMatchResult } from "../screens/one-match-result.tsx";
import { t } from "../words/index.ts";
import { words } from "../words/one-match.ts";
import { labelOfTitle } from "../words/stage-titles.ts";
import { labelOfResult, resultOf } from "./day-result.ts";
import { DayThreats } from "./day-threats.tsx";
import { numberOfDay } from "./days.ts";
import { ShareResult } from "./share-result.tsx";

interface Props {
  readonly run: OneMatchRun;
  readonly day: string;
}

export function DailyCurtain({ run, day }: Props): VNode {
  const best = run.setsRecords ? run.formerBest : undefined;
  return (
    <div>
      <p>
        {best === undefined
          ? day
          : `${day}${t.common.comma}${t.daily.best(labelOfResult(best), run.hasBots)}`}
      </p>
      <h2>{words.daily}</h2>
      <p class="name">{nameOf(day)}</p>
      <DayThreats roster={run.log.state.roster} />
      <ControlHints run={run} goal={t.tanks.goal} />
    </div>
  );
}

export function DailyResult({ day, ...props }: Props & RunScreenProps): VNode {
  const { log, formerBest, setsRecords, hasBots } = props.run;
  const { state } = log;
  // Not a pad that has joined since, for the next try.
  const party = props.run.seating.playing;
  const result = resultOf(state);
  const won = state.outcome === "won";
  const outcome = won ? labelOfResult(result) : words.destroyedOf(result, state.rules.enemies);
  const score = state.players.reduce((sum, player) => sum + player.score, 0);
  const figures = [
    outcome,
    words.points(score),
    ...(party.length > 1 ? [labelOfParty(party).toLowerCase()] : []),
  ];
  const best = Math.max(result, formerBest ?? 0);
  const isNew = formerBest === undefined ? won : result > formerBest;
  return (
    <OneMatchResult
      {...props}
      title={won ? t.common.victory : words.gameOver}
      story={words.result(day, nameOf(day), outcome)}
      record={
        isNew ? { isNew, text: words.newBest(hasBots) } : { text: t.daily.best(labelOfResult(best), hasBots) }
      }
    >
      {setsRecords && (
        <ShareResult
          log={log}
          day={day}
          text={words.line(words.result(day, nameOf(day), figures.join(t.common.comma)))}
        />
      )}
    </OneMatchResult>
  );
}

function nameOf(day: string): string {
  return labelOfTitle(generateStage(numberOfDay(day)).title);
}
