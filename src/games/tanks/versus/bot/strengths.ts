import type { Bot } from "../../bot/bot.ts";
import type { Difficulty } from "../../sim/rules.ts";
import { isBot } from "../../sim/seats.ts";
import type { TankState } from "../../sim/state.ts";
import { teamOf } from "../../sim/versus/teams.ts";
import { createVersusBot } from "./bot.ts";

export const REACTION_TICKS: Readonly<Record<Difficulty, number>> = { easy: 36, normal: 18, hard: 6 };

/** The bot for a seat in a match at some difficulty. Each round needs a new one. */
export function createBotAt(difficulty: Difficulty, seat: number): Bot {
  let bot: Bot | undefined;
  return (state) => {
    // The difficulty is that of the rivals. A partner who grew with them would cancel it.
    bot ??= createVersusBot({
      seat,
      reactionTicks: REACTION_TICKS[hasAllPeople(state, seat) ? "normal" : difficulty],
    });
    return bot(state);
  };
}

/** Whether there are people, and all are in this seat's team. */
function hasAllPeople(state: TankState, seat: number): boolean {
  const people = [...state.players.keys()].filter((each) => !isBot(state, each));
  return people.length > 0 && people.every((each) => teamOf(each) === teamOf(seat));
}
