// The headless entry, published as `brick-and-steel/sim`. It needs no browser.
import { requireOneOf } from "./engine/core/require-one-of.ts";
import { createDefenceMatch, type DefenceMatch } from "./games/defence/headless.ts";
import type { DefenceOptions } from "./games/defence/setup.ts";
import { createTankMatch, type TankMatch } from "./games/tanks/headless.ts";
import type { TankOptions } from "./games/tanks/setup.ts";

export type { Match } from "./engine/core/match.ts";
export type { Outcome } from "./engine/core/simulation.ts";
export { MapError, parseMap } from "./games/defence/headless.ts";
export type { DefenceEvent } from "./games/defence/sim/events.ts";
export type { DefenceMap } from "./games/defence/sim/map.ts";
export type { DefenceSnapshot } from "./games/defence/sim/snapshot.ts";
export type { PowerName } from "./games/defence/sim/powers/table.ts";
export type { SpecialistName } from "./games/defence/sim/specialists/table.ts";
export type { Command } from "./games/defence/sim/state.ts";
export { type DailyOptions, dailySetup } from "./games/tanks/headless.ts";
export type { Bot, BotOptions, OwnBot } from "./games/tanks/headless.ts";
export { createBot, parseStage, StageError } from "./games/tanks/headless.ts";
export type { Direction } from "./games/tanks/sim/direction.ts";
export type { TankEvent } from "./games/tanks/sim/events.ts";
export type { Difficulty, RuleSetName } from "./games/tanks/sim/rules.ts";
export type { TankSnapshot } from "./games/tanks/sim/snapshot.ts";
export type { Mode, PlayerInput } from "./games/tanks/sim/state.ts";
export type { Stage } from "./games/tanks/stages/stage.ts";
export { formatStage } from "./games/tanks/stages/stage-text.ts";
export type { DefenceMatch, DefenceOptions, TankMatch, TankOptions };

type Tanks = { readonly game: "tanks" } & TankOptions;
type Defence = { readonly game: "defence" } & DefenceOptions;

export function createMatch(options: Tanks): TankMatch;
export function createMatch(options: Defence): DefenceMatch;
export function createMatch(options: Tanks | Defence): TankMatch | DefenceMatch {
  // Untyped code may pass nothing at all.
  requireOneOf("game", (options as Partial<Tanks> | undefined)?.game, ["tanks", "defence"]);
  return options.game === "tanks" ? createTankMatch(options) : createDefenceMatch(options);
}
