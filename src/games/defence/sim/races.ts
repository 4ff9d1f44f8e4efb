// Two players who press Upgrade at once mean one upgrade, and two who call a wave mean one wave.
import { reasonAgainst } from "./commands.ts";
import type { DefenceEvent, LostRace, Refusal } from "./events.ts";
import { cooldownOf } from "./powers/use-power.ts";
import { TOWER_KINDS } from "./rules.ts";
import { SPECIALIST_LEVEL } from "./specialists/table.ts";
import { type Command, type DefenceState, towerAt } from "./state.ts";

/** The lowest bit says whether there was money enough. The rest stands for what the command is about. */
export function premiseOf(state: DefenceState, command: Command | undefined): number {
  if (!command) return 0;
  return 2 * subjectOf(state, command) + Number(reasonAgainst(state, command) !== "money");
}

export function refusalOf(
  state: DefenceState,
  command: Command | undefined,
  premise: number,
): DefenceEvent | undefined {
  const reason = command ? reasonOn(premise, state, command) : "unknown";
  return reason && { type: "refused", tick: state.tick, reason };
}

/** What to tell a player if that which their command is about has changed. */
export function raceFor(command: Command): LostRace {
  if (command.type === "power") return "used";
  return command.type === "call" ? "begun" : "changed";
}

/** A number for the kind and level of a slot's tower. An empty slot has 0. */
export function contentsOf(state: DefenceState, slot: number): number {
  const tower = towerAt(state, slot);
  return tower ? TOWER_KINDS.indexOf(tower.kind) * SPECIALIST_LEVEL + tower.level : 0;
}

function reasonOn(premise: number, state: DefenceState, command: Command): Refusal | LostRace | undefined {
  if (premise >>> 1 !== subjectOf(state, command)) return raceFor(command);
  const reason = reasonAgainst(state, command);
  return reason === "money" && premise % 2 === 1 ? "spent" : reason;
}

function subjectOf(state: DefenceState, command: Command): number {
  // Not the tick at which it is ready, which a page can only guess.
  if (command.type === "power") return Number(cooldownOf(state, command.power) > 0);
  return command.type === "call" ? state.wave : contentsOf(state, command.slot);
}
