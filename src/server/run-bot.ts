import type { Match } from "../engine/core/match.ts";
import type { Progress } from "../engine/core/simulation.ts";
import { REPLAY_EXTENSION } from "../engine/replay/file.ts";
import { explain } from "../engine/words/explain.ts";
import { loadBot } from "./load-bot.ts";
import { requireRoomFor, saveFile } from "./save-file.ts";
import type { Verdict } from "./verify.ts";

export interface BotRun {
  readonly match: Pick<
    Match<never, unknown, Progress & { readonly game: string }>,
    "snapshot" | "hash" | "replay"
  >;
  /** Plays the match to its end with that function. */
  readonly play: (bot: unknown) => void;
  /** Where to save the replay. */
  readonly out: string | undefined;
}

/** Plays a match with the bot of a module. If that fails, `out` stays as it was, and the ticks so far go beside it. */
export async function runBot(path: string, { match, play, out }: BotRun): Promise<Verdict> {
  if (out !== undefined) await requireRoomFor(out, path);
  const bot = await loadBot(path);
  try {
    play(bot);
  } catch (cause) {
    if (out === undefined || match.snapshot().tick === 0) throw cause;
    const unfinished = `${out.replace(/\.bsreplay$/, "")}.unfinished.${REPLAY_EXTENSION}`;
    const note = await match
      .replay()
      .then((bytes) => saveFile(unfinished, bytes))
      .then(() => `The match so far is in ${unfinished}.`, explain);
    throw new Error(`${explain(cause).replace(/\.?$/, ".")} ${note}`, { cause });
  }
  if (out !== undefined) await saveFile(out, await match.replay());
  const { game, tick, outcome } = match.snapshot();
  return { game, ticks: tick, outcome, hash: match.hash() };
}
