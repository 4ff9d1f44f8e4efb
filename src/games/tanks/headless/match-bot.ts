import { describeValue } from "../../../engine/core/describe-value.ts";
import type { Match } from "../../../engine/core/match.ts";
import { requireOneOf } from "../../../engine/core/require-one-of.ts";
import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import { HeadlessMatch } from "../../../engine/headless/headless-match.ts";
import * as campaign from "../bot/bot.ts";
import { tankRecording } from "../recording.ts";
import type { TankEvent } from "../sim/events.ts";
import type { TankSnapshot } from "../sim/snapshot.ts";
import type { PlayerInput } from "../sim/state.ts";
import { createVersusBot } from "../versus/bot/bot.ts";

/** Returns its seat's input for the match's next tick. Call it before every `step`. */
export type Bot = () => PlayerInput;

export interface BotOptions {
  /** The player that it drives, from 0, which is the default. */
  readonly seat?: number;
  /** How old its knowledge of the other side is, from 0 to 2000. The default is 250, about a person's. */
  readonly reactionMs?: number;
}

const DEFAULT_REACTION_MS = 250;
const SLOWEST_REACTION_MS = 2000;

/** The built-in bot, in one seat of this match. A clone needs a bot of its own. */
export function createBot(match: Match<PlayerInput, TankEvent, TankSnapshot>, options: BotOptions = {}): Bot {
  const state = HeadlessMatch.stateOf(tankRecording, match);
  if (!state)
    throw new TypeError(`createBot takes a tank battle that createMatch made, and then its options.`);
  const { seat = 0, reactionMs = DEFAULT_REACTION_MS } = requireOptions(options);
  requireOneOf("seat", seat, [...state.players.keys()]);
  if (!(Number.isFinite(reactionMs) && reactionMs >= 0 && reactionMs <= SLOWEST_REACTION_MS)) {
    throw new RangeError(
      `reactionMs must be a number from 0 to ${SLOWEST_REACTION_MS}, not ${describeValue(reactionMs)}.`,
    );
  }

  const reactionTicks = Math.round((reactionMs * TICKS_PER_SECOND) / 1000);
  const decide = (state.versus ? createVersusBot : campaign.createBot)({ seat, reactionTicks });
  let decidedTick = -1;
  let input: PlayerInput = {};
  // A bot counts its calls as ticks, so a second call before a step must not reach it.
  return () => {
    if (state.tick !== decidedTick) input = state.outcome === "playing" ? decide(state) : {};
    decidedTick = state.tick;
    return input.move ? { move: input.move, fire: input.fire === true } : { fire: input.fire === true };
  };
}

function requireOptions(options: unknown): BotOptions {
  if (typeof options !== "object" || options === null || Array.isArray(options))
    throw new TypeError(`A bot's options are an object, such as { seat: 1 }, not ${describeValue(options)}.`);
  for (const key of Object.keys(options)) requireOneOf("A bot's option", key, ["seat", "reactionMs"]);
  return options;
}
