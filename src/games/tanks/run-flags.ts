// The flags of `brick-and-steel run`, and the match that they ask for.
import { createTankMatch, type TankMatch } from "./headless.ts";
import { type OwnBot, playOwnBot } from "./headless/own-bot.ts";
import type { TankOptions } from "./setup.ts";

/** An hour of play. */
export const DEFAULT_MOST_TICKS = 216_000;

const TEXT = { type: "string" } as const;
export const RUN_FLAGS = {
  stage: TEXT,
  seed: TEXT,
  rules: TEXT,
  mode: TEXT,
  out: TEXT,
  difficulty: TEXT,
  reaction: TEXT,
  "max-ticks": TEXT,
};
export type RunFlags = Partial<Record<keyof typeof RUN_FLAGS, string>>;

export function ownBotMatch(flags: RunFlags): { match: TankMatch; play: (bot: unknown) => void } {
  const { rules, mode, difficulty } = flags;
  const match = createTankMatch({
    stage: readWhole(flags, "stage") ?? 1,
    seed: readWhole(flags, "seed", /^-?\d+$/) ?? 1,
    // The match checks these.
    ...({ rules, mode, difficulty } as Partial<TankOptions>),
  });
  const options = {
    reactionMs: readWhole(flags, "reaction"),
    mostTicks: readWhole(flags, "max-ticks") ?? DEFAULT_MOST_TICKS,
  };
  return { match, play: (bot) => playOwnBot(match, bot as OwnBot, options) };
}

function readWhole(flags: RunFlags, flag: keyof RunFlags, form = /^\d+$/): number | undefined {
  const text = flags[flag];
  if (text === undefined) return undefined;
  if (form.test(text)) return Number(text);
  throw new Error(`--${flag} needs a whole number, not ${JSON.stringify(text)}.`);
}
