// Which round follows which. These functions need no browser.
import { FIRST_ROUND, matchWinnerOf, type Round, winsOf } from "../sim/versus/round.ts";
import type { TankSetup } from "../sim/state.ts";
import { arenaFields, ARENAS } from "./arenas.ts";

/** The next round after one that is over, or nothing once a team has won the match. A draw is played again. */
export function nextRoundSetup(setup: TankSetup, round: Round, seed: number): TankSetup | undefined {
  if (matchWinnerOf(round) !== null) return undefined;
  const standing = {
    ...round.standing,
    round: round.standing.round + 1,
    wins: winsOf(round),
    ...matchTallyOf(round),
  };
  return { ...restartSetup(inNextArena(setup), seed), standing };
}

/** Each seat's kills and losses in this round and those before it. */
export function matchTallyOf({ standing, kills, losses }: Round): Pick<Round, "kills" | "losses"> {
  return {
    kills: kills.map((count, seat) => count + (standing.kills?.[seat] ?? 0)),
    losses: losses.map((count, seat) => count + (standing.losses?.[seat] ?? 0)),
  };
}

/** A new match after one that is over. */
export function rematchSetup(setup: TankSetup, seed: number): TankSetup {
  return restartSetup(inNextArena(setup), seed);
}

/** A match from its first round, in the same arena. */
export function restartSetup(setup: TankSetup, seed: number): TankSetup {
  const standing = { ...FIRST_ROUND, ...(setup.standing?.rotates && { rotates: true }) };
  return { ...withSeats(setup, setup.players.length), seed, standing };
}

/** A first round, after which the arenas take turns. */
export function inTurns(setup: TankSetup): TankSetup {
  return { ...setup, standing: { ...FIRST_ROUND, rotates: true } };
}

/** Nobody brings anything into a round. */
export function withSeats(setup: TankSetup, seats: number): TankSetup {
  return { ...setup, players: Array.from({ length: seats }, () => ({ score: 0 })) };
}

function inNextArena(setup: TankSetup): TankSetup {
  return setup.standing?.rotates
    ? { ...setup, ...arenaFields((setup.stageNumber % ARENAS.length) + 1) }
    : setup;
}
