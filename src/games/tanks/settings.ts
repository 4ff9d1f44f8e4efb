import * as v from "valibot";
import type { GameHost } from "../../engine/game/host.ts";
import { setting, type SettingsSection, type ValuesOf } from "../../engine/saves/settings.ts";
import { PARTY, type Party, partyOf } from "./play/party.ts";
import { DIFFICULTIES, RULE_SET_NAMES, RULE_SETS } from "./sim/rules.ts";

/** The first release stored a name for each of its three parties. */
const NAMED_PARTIES = { one: partyOf(1), two: partyOf(2), bot: partyOf(1, 1) };

const SETTINGS = {
  rules: setting(v.picklist(RULE_SET_NAMES), "standard"),
  crew: setting(v.union([v.picklist(["one", "two", "bot"]), PARTY]), "one"),
  difficulty: setting(v.picklist(DIFFICULTIES), "normal"),
};

/** The choices on the menu. */
export type TankSettings = SettingsSection<ValuesOf<typeof SETTINGS>>;

export function declareTankSettings({
  settings,
  address,
}: Pick<GameHost, "settings" | "address">): TankSettings {
  const counts = ["0", "1", "2", "3", "4"];
  const players = address.oneOf("players", counts.slice(1));
  const bots = Number(address.oneOf("bots", counts.slice(0, Number(players ?? 3) + 1)) ?? 0);
  const people = players ? Number(players) - bots : 1;
  return settings.declare(SETTINGS, {
    rules: address.oneOf("rules", RULE_SET_NAMES),
    crew: players || bots > 0 ? partyOf(people, bots) : undefined,
    difficulty: address.oneOf("difficulty", DIFFICULTIES),
  });
}

export function chosenParty({ values: { crew } }: TankSettings): Party {
  return typeof crew === "string" ? NAMED_PARTIES[crew] : crew;
}

export interface RulesInForce {
  readonly values: Pick<TankSettings["values"], "rules">;
}

/** Whether the rules in force show sand as ice. */
export function hasIce(settings: RulesInForce): boolean {
  return RULE_SETS[settings.values.rules].normal.ice;
}
