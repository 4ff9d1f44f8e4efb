// The headless entry, published as `brick-and-steel/sim`. It needs no browser.
import { type Match, matchOf } from "./core/match.ts";
import { requireOneOf } from "./core/require-one-of.ts";
import { type TankOptions, tankSetup } from "./tanks/setup.ts";
import { create } from "./tanks/sim/create.ts";
import { DIRECTIONS } from "./tanks/sim/direction.ts";
import type { TankEvent } from "./tanks/sim/events.ts";
import { snapshot, type TankSnapshot } from "./tanks/sim/snapshot.ts";
import type { PlayerInput, TankState } from "./tanks/sim/state.ts";
import { step } from "./tanks/sim/step.ts";

export type { Outcome } from "./core/simulation.ts";
export type { Direction } from "./tanks/sim/direction.ts";
export type { Difficulty } from "./tanks/sim/rules.ts";
export { type Stage, StageError } from "./tanks/stages/stage.ts";
export { parseStage } from "./tanks/stages/stage-text.ts";
export type { Match, PlayerInput, TankEvent, TankOptions, TankSnapshot };

export type TankMatch = Match<PlayerInput, TankEvent, TankSnapshot>;

export function createMatch(options: { readonly game: "tanks" } & TankOptions): TankMatch {
  // Untyped code may pass nothing at all.
  requireOneOf("game", (options as Partial<typeof options> | undefined)?.game, ["tanks"]);
  return matchOf(create(tankSetup(options)), checkedStep, snapshot);
}

function checkedStep(state: TankState, inputs: readonly (PlayerInput | undefined)[]): TankEvent[] {
  for (const input of inputs) {
    if (typeof input === "string") throw new TypeError(`An input is an object, such as { move: "up" }.`);
    if (input?.move) requireOneOf("move", input.move, DIRECTIONS);
    if (input?.fire) requireOneOf("fire", input.fire, [true, false]);
  }
  return step(state, inputs);
}
