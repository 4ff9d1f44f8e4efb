// What a way to play, other than the campaign, gives the game. `modes.ts` lists them.
import type { AddressQuery } from "../../../engine/browser/address-query.ts";
import type { Game } from "../../../engine/game/game.ts";
import type { GameHost } from "../../../engine/game/host.ts";
import type { Run } from "../../../engine/game/run.ts";
import type { Place, Standing } from "../../../engine/replay/recordable.ts";
import type { MatchLog } from "../../../engine/runner/match-log.ts";
import type { Records } from "../../../engine/saves/records.ts";
import type { LibraryHost } from "../library/needs.ts";
import type { Difficulty, RuleSetName } from "../sim/rules.ts";
import type { TankTypes } from "../sim/simulation.ts";
import type { TankSetup } from "../sim/state.ts";
import type { Party } from "./party.ts";
import type { StageList } from "./stage-list.ts";

/** In the order of the menu. Their titles are in `t.modes`. */
export const MODE_NAMES = ["campaign", "versus", "survival", "daily"] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** What the game lends a mode. */
export type ModeNeeds = LibraryHost & Pick<GameHost, "input" | "gamepads" | "newSeed" | "runs">;

/** What the menu, the address or a list of stages asks for. */
export interface Choices {
  /** It has at least the mode's `leastSeats`. */
  readonly party: Party;
  readonly rules: RuleSetName;
  readonly difficulty: Difficulty;
  /** From 1. Missing if the player chose none. One from the address may be too high for the mode. */
  readonly stage?: number;
  /** The list that the stage was chosen from. Without it, the number is the mode's to read. */
  readonly list?: StageList;
  /** What `readAddress` gave. */
  readonly fromAddress?: string;
}

/** What Continue keeps besides the replay. A run gives these as its continuation's `details`. */
export interface RunDetailsOfMode {
  readonly party: Party;
  /** Only if the player chose them. */
  readonly rules?: RuleSetName;
  /** The mode's own, as JSON. It comes back unchecked, and not at all for a replay that is taken over. */
  readonly own?: unknown;
}

/** The part of a mode that loads on demand. */
export interface LoadedMode {
  readonly start: (needs: ModeNeeds, choices: Choices) => Run | Promise<Run>;
  /** Plays on from a saved run, or from a replay that is taken over. */
  readonly resume: (
    needs: ModeNeeds,
    log: MatchLog<TankTypes>,
    details: RunDetailsOfMode,
  ) => Run | Promise<Run>;
}

/** The part that loads with the page, so it should be small. */
export interface TankMode {
  readonly name: Exclude<ModeName, "campaign">;
  /** A bare `import()`. */
  readonly load: () => Promise<LoadedMode>;
  /** Whether a match is one of this mode's. The first mode in the list that says so resumes it. */
  readonly plays: (setup: TankSetup) => boolean;
  /** For places whose `kind` is this mode's name: what Continue, Replays and clips call them. */
  readonly describePlaces: (first: Place, last: Place) => string;
  /** Nothing, if it is not one of this mode's. */
  readonly describeStanding?: (standing: Standing) => string | undefined;
  readonly describeOutcome?: Game["describeOutcome"];
  /** The best result so far, for the menu. */
  readonly describeBest?: (records: Records, choices: Choices) => string | undefined;
  /** Bots fill the party up to this. */
  readonly leastSeats?: number;
  /** The menu's choices that it ignores, and the values that it plays by. */
  readonly fixed?: Partial<Pick<Choices, "party" | "rules" | "difficulty">>;
  /** Whether any stage of the lists can be played this way. */
  readonly takesStages?: boolean;
  /** For a mode that starts by itself when the address has a value under its name, as `?daily=2027-01-31` does. */
  readonly readAddress?: (address: AddressQuery) => string | undefined;
  /** Offers whoever watches a replay of this setup to play the same, as if from the address. */
  readonly invitationOf?: (setup: TankSetup) => { label: string; fromAddress: string } | undefined;
}
