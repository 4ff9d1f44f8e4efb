import type { VNode } from "preact";
import { loadChunk } from "../../../../engine/browser/load-chunk.ts";
import { useUi } from "../../../../engine/ui/context.ts";
import { PageHeader } from "../../../../engine/ui/page-header.tsx";
import { Sheet } from "../../../../engine/ui/sheet.tsx";
import type { Trial } from "../../bot/rate-map.ts";
import type { DefenceMap } from "../../sim/map.ts";
import { DIFFICULTIES, type Difficulty } from "../../sim/state.ts";
import { t } from "../../words/index.ts";
import type { MapEditorNeeds } from "../screens/needs.ts";
import { botWords } from "./words/index.ts";

/** How the bot does on each difficulty, and what that says of the map. */
export function BotPage({ needs }: { needs: MapEditorNeeds }): VNode {
  const { editor, bot, waves } = needs;
  const { pages } = useUi();
  const [progress, rating] = [bot.progress.value, bot.rating.value];
  const result = progress ? undefined : bot.result.value;
  const map = result?.map ?? editor.map.value;
  const [verdict, reason] = result ? botWords.hardness[result.hardness] : [];

  const watch = (difficulty: Difficulty, trial: Trial): void =>
    pages.whenLoaded(
      botWords.theMatch,
      async (job) => (await loadChunk(() => import("./bot-log.ts"))).botLog(map, difficulty, trial, job),
      (log) => needs.watch(log.replay()),
    );
  const showWave = (wave: number): void => {
    waves.choose(wave - 1);
    pages.back();
    if (pages.top?.name !== "waves") needs.openPage("waves");
  };
  const row = (difficulty: Difficulty): VNode => {
    const trial = (progress ?? result)?.trials[difficulty];
    const name = t.common.difficulties[difficulty];
    const waiting = progress?.difficulty === difficulty ? botWords.playing : botWords.notTried;
    return (
      <li key={difficulty} class={trial?.outcome}>
        <b>{name}</b>
        <span>{trial ? sentenceFor(trial, map) : waiting}</span>
        {rating && trial?.outcome === "lost" && (
          <button onClick={() => showWave(trial.wave)}>{t.listing.wave(trial.wave)}</button>
        )}
        {rating && trial && trial.outcome !== "undecided" && (
          <button aria-label={`${botWords.watch}: ${name}`} onClick={() => watch(difficulty, trial)}>
            {botWords.watch}
          </button>
        )}
      </li>
    );
  };
  return (
    <Sheet label={botWords.title} class="dialog">
      <div class="card page editor-page bot-page">
        <PageHeader title={botWords.bot} />
        <p role="status" class="bot-verdict">
          {result && !rating && <mark>{botWords.stale}</mark>}
          {verdict && <strong>{verdict}</strong>}
          {reason ?? (progress ? botWords.goesOn : botWords.stopped)}
        </p>
        {!rating && (
          <div class="bot-progress">
            {progress && <progress aria-label={botWords.title} value={progress.share} />}
            <button onClick={progress ? () => bot.cancel() : needs.letBotTry}>
              {progress ? t.common.cancel : botWords.again}
            </button>
          </div>
        )}
        <ul class={result && !rating ? "stale" : undefined}>{DIFFICULTIES.map(row)}</ul>
        <p class="aside">{botWords.noProof}</p>
      </div>
    </Sheet>
  );
}

function sentenceFor({ outcome, lives, wave }: Trial, map: DefenceMap): string {
  return outcome === "won" ? botWords.won(lives, map.lives) : botWords[outcome](wave, map.waves.length);
}
