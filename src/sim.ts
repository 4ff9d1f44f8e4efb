// The headless entry, published as `brick-and-steel/sim`. It needs no browser.
import { type Match, matchOf } from "./core/match.ts";
import { requireOneOf } from "./core/require-one-of.ts";
import { type DefenceOptions, defenceSetup } from "./defence/setup.ts";
import type { DefenceEvent } from "./defence/sim/events.ts";
import { snapshot as defenceSnapshot, type DefenceSnapshot } from "./defence/sim/snapshot.ts";
import type { Command, DefenceState } from "./defence/sim/state.ts";
import * as defence from "./defence/sim/step.ts";
import { type TankOptions, tankSetup } from "./tanks/setup.ts";
import { create } from "./tanks/sim/create.ts";
import { DIRECTIONS } from "./tanks/sim/direction.ts";
import type { TankEvent } from "./tanks/sim/events.ts";
import { snapshot, type TankSnapshot } from "./tanks/sim/snapshot.ts";
import type { PlayerInput, TankState } from "./tanks/sim/state.ts";
import { step } from "./tanks/sim/step.ts";

export type { Outcome } from "./core/simulation.ts";
export { MapError, parseMap } from "./defence/maps/read.ts";
export type { DefenceMap } from "./defence/sim/map.ts";
export type { Direction } from "./tanks/sim/direction.ts";
export type { Difficulty, RuleSetName } from "./tanks/sim/rules.ts";
export { type Stage, StageError } from "./tanks/stages/stage.ts";
export { formatStage, parseStage } from "./tanks/stages/stage-text.ts";
export type { Command, DefenceEvent, DefenceOptions, DefenceSnapshot };
export type { Match, PlayerInput, TankEvent, TankOptions, TankSnapshot };

export type TankMatch = Match<PlayerInput, TankEvent, TankSnapshot>;
export type DefenceMatch = Match<Command, DefenceEvent, DefenceSnapshot>;

type Tanks = { readonly game: "tanks" } & TankOptions;
type Defence = { readonly game: "defence" } & DefenceOptions;

export function createMatch(options: Tanks): TankMatch;
export function createMatch(options: Defence): DefenceMatch;
export function createMatch(options: Tanks | Defence): TankMatch | DefenceMatch {
  // Untyped code may pass nothing at all.
  requireOneOf("game", (options as Partial<Tanks> | undefined)?.game, ["tanks", "defence"]);
  return options.game === "tanks"
    ? matchOf(create(tankSetup(options)), stepTanks, snapshot)
    : matchOf(defence.create(defenceSetup(options)), stepDefence, defenceSnapshot);
}

function stepTanks(state: TankState, inputs: readonly (PlayerInput | undefined)[]): TankEvent[] {
  for (const input of inputs) {
    if (typeof input === "string") throw new TypeError(`An input is an object, such as { move: "up" }.`);
    if (input?.move) requireOneOf("move", input.move, DIRECTIONS);
    if (input?.fire) requireOneOf("fire", input.fire, [true, false]);
  }
  return step(state, inputs);
}

function stepDefence(state: DefenceState, commands: readonly Command[]): DefenceEvent[] {
  if (commands.some((command: unknown) => typeof command !== "object" || command === null))
    throw new TypeError(`A command is an object, such as { type: "call" }.`);
  return defence.step(state, commands);
}
