// One match with somebody's bot in seat 0, as `brick-and-steel run` plays it.
import { describeValue } from "../../../engine/core/describe-value.ts";
import type { Match } from "../../../engine/core/match.ts";
import type { TankEvent } from "../sim/events.ts";
import type { TankSnapshot } from "../sim/snapshot.ts";
import type { PlayerInput } from "../sim/state.ts";
import { checkInput } from "./checked-step.ts";
import { createBot } from "./match-bot.ts";

/** The default export of a bot's module. Nothing counts as no buttons. */
export type OwnBot = (snapshot: TankSnapshot, seat: number) => PlayerInput | null | undefined;

export interface OwnBotOptions {
  /** That of the built-in bot, which takes every other seat. */
  readonly reactionMs?: number;
  readonly mostTicks: number;
}

/** Plays to the outcome. Throws if the bot fails or the ticks run out, and the match is then as far as it got. */
export function playOwnBot(
  match: Match<PlayerInput, TankEvent, TankSnapshot>,
  bot: OwnBot,
  { reactionMs, mostTicks }: OwnBotOptions,
): void {
  let seen = match.snapshot();
  const others = seen.players.slice(1).map((_, index) => createBot(match, { seat: index + 1, reactionMs }));
  for (; seen.outcome === "playing"; seen = match.snapshot()) {
    if (seen.tick >= mostTicks)
      throw new RangeError(`The match had not ended after ${mostTicks} ticks. --max-ticks sets that limit.`);
    match.step([inputOf(bot, seen), ...others.map((other) => other())]);
  }
}

function inputOf(bot: OwnBot, seen: TankSnapshot): PlayerInput {
  // The bot may change what it is given.
  const when = `At tick ${seen.tick} the bot`;
  let input: unknown;
  try {
    input = bot(seen, 0) ?? {};
  } catch (cause) {
    throw new Error(`${when} threw ${describeThrown(cause)}`, { cause });
  }
  if (input instanceof Promise) {
    // Otherwise Node would report its failure too.
    input.catch(() => undefined);
    throw new TypeError(`${when} returned a promise. It must answer at once, so it cannot be async.`);
  }
  if (typeof input !== "object" || Array.isArray(input))
    throw new TypeError(
      `${when} returned ${describeValue(input)}, not an input such as { move: "up", fire: true }.`,
    );
  try {
    checkInput(input);
  } catch (cause) {
    throw new TypeError(`${when} returned a bad input: ${(cause as Error).message}`, { cause });
  }
  return input as PlayerInput;
}

/** With the file and line that it came from, since the command prints no stack. */
function describeThrown(thrown: unknown): string {
  if (!(thrown instanceof Error)) return describeValue(thrown);
  const place = /^ +at .*file:.*\/([^/]+:\d+):\d+\)?$/m.exec(thrown.stack ?? "")?.[1];
  return `${thrown.name}: ${thrown.message}${place ? ` (${decodeURIComponent(place)})` : ""}`;
}
