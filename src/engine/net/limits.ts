// What a room allows. The page and the server both go by these.
import type { Rate } from "./allowance.ts";

export const MOST_SEATS = 4;
/** Two people can share a machine. */
export const MOST_SEATS_EACH = 2;
/** Players and spectators together, counted by machine. */
export const MOST_MEMBERS = 20;
/** In code points. */
export const LONGEST_PLAYER_NAME = 16;

/** A page holds its player's calls to this, which bothers neither the others nor the server. */
export const CALL_RATE: Rate = { burst: 4, perSecond: 1 / 1.2 };

/** After this, the bot drives. */
export const SILENCE_MS = 3000;
/** How long a place is kept for someone who has lost their connection, and so how long an empty room lasts. */
export const RETURN_MS = 10 * 60_000;
/** A room in which nobody does anything ends after this. */
export const IDLE_MS = 30 * 60_000;
/** After a result, how long the first to press waits for the others. */
export const VOTE_MS = 8000;

/** The furthest that a page runs on without word from the server. */
export const MOST_GUESSED_TICKS = 120;
/** The state's hash is compared this often. */
export const HASH_TICKS = 60;
