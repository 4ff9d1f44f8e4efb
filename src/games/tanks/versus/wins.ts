// Matches won, as they are kept among the records.
import type { Records } from "../../../engine/saves/records.ts";
import { type Party, peopleOf } from "../play/party.ts";
import type { Difficulty } from "../sim/rules.ts";
import { byTeam, type ByTeam, type Team, teamOf } from "../sim/versus/teams.ts";

const TABLE = "versusWins";

/** The one team that has people, if the other has only bots. */
export function peoplesTeamOf(party: Party): Team | undefined {
  const [team, other] = new Set(peopleOf(party).map(teamOf));
  return other === undefined ? team : undefined;
}

/** Each strength of bot has its own count, whichever end the people play from. */
function keyOf(party: Party, difficulty: Difficulty, team: Team): string {
  const people = peoplesTeamOf(party);
  return people === undefined ? `team ${team}` : `${team === people ? "won" : "lost"} ${difficulty}`;
}

export function matchesWon(records: Records, party: Party, difficulty: Difficulty): ByTeam<number> {
  return byTeam((team) => records.best(TABLE, keyOf(party, difficulty, team)) ?? 0);
}

export function countWin(records: Records, party: Party, difficulty: Difficulty, team: Team): void {
  if (peopleOf(party).length === 0) return;
  records.earn({
    [TABLE]: { [keyOf(party, difficulty, team)]: matchesWon(records, party, difficulty)[team] + 1 },
  });
}
