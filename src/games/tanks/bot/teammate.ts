import { type Bot, createBot } from "./bot.ts";

/** Quick enough to help, and slow enough to leave the player something to do. */
const TEAMMATE_REACTION_TICKS = 12;

export function createTeammate(seat: number): Bot {
  return createBot({ seat, reactionTicks: TEAMMATE_REACTION_TICKS });
}
