import { CELL } from "../field.ts";
import type { TankState } from "../state.ts";
import { type Round, type VersusPowerUp, winsOf } from "./round.ts";
import { byTeam, type ByTeam, isRuined, type Team } from "./teams.ts";

/** What a snapshot gains in versus. */
export interface RoundSnapshot {
  /** Null for a draw, and until the round is over. */
  winner: Team | null;
  /** By team. */
  bases: ByTeam<"whole" | "ruined">;
  round: number;
  wins: ByTeam<number>;
  /** Each by its centre. */
  powerUps: { kind: VersusPowerUp["kind"]; x: number; y: number }[];
}

export function roundSnapshot({ outcome, cells }: TankState, round: Round): RoundSnapshot {
  const winner = outcome === "playing" ? null : round.winner;
  return {
    winner,
    bases: byTeam((team) => (isRuined(cells, team) ? "ruined" : "whole")),
    round: round.standing.round,
    wins: winsOf({ ...round, winner }),
    powerUps: round.powerUps.map(({ kind, x, y }) => ({ kind, x: x / CELL, y: y / CELL })),
  };
}
