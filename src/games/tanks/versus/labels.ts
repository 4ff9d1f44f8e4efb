import type { Place } from "../../../engine/replay/recordable.ts";
import type { Records } from "../../../engine/saves/records.ts";
import { labelOfName } from "../labels.ts";
import type { Choices } from "../play/mode.ts";
import { peopleOf } from "../play/party.ts";
import { rivalOf } from "../sim/versus/teams.ts";
import { CAMPAIGN } from "../stages/campaign.ts";
import { localName, t } from "../words/index.ts";
import { ARENAS } from "./arenas.ts";
import { matchesWon, peoplesTeamOf } from "./wins.ts";

/** A player's own name for a stage is never translated. */
export function labelOfArena({ number, name }: Pick<Place, "number" | "name">): string {
  if (name === undefined) return localName(ARENAS[number - 1]?.name ?? "");
  return CAMPAIGN[number - 1]?.name === name ? localName(name) : labelOfName(name);
}

/** Nothing before the first match. */
export function labelOfWins(
  records: Records,
  { party, difficulty }: Pick<Choices, "party" | "difficulty">,
): string | undefined {
  const wins = matchesWon(records, party, difficulty);
  if (wins[0] + wins[1] === 0 || peopleOf(party).length === 0) return undefined;
  const team = peoplesTeamOf(party);
  return team === undefined
    ? t.versus.matches(...wins)
    : t.versus.record(t.common.difficulties[difficulty], wins[team], wins[rivalOf(team)]);
}
