// The tower defence's part of `brick-and-steel/sim`. Its callers have no screen, so its errors are in English.
import type { Match } from "../../engine/core/match.ts";
import { HeadlessMatch } from "../../engine/headless/headless-match.ts";
import type { InputHistory } from "../../engine/headless/input-history.ts";
import { inWords } from "../../engine/words/wording.ts";
import { MapReadError } from "./maps/faults.ts";
import * as maps from "./maps/read.ts";
import { orderCodes } from "./order-codes.ts";
import { defenceRecording } from "./recording.ts";
import { type DefenceOptions, defenceSetup } from "./setup.ts";
import { applyCommand } from "./sim/commands.ts";
import type { DefenceEvent } from "./sim/events.ts";
import type { DefenceMap } from "./sim/map.ts";
import { type DefenceSnapshot, snapshot } from "./sim/snapshot.ts";
import { type Command, type DefenceState, towerAt } from "./sim/state.ts";
import { step } from "./sim/step.ts";
import { mapFaults } from "./words/en/faults.ts";

export type DefenceMatch = Match<Command, DefenceEvent, DefenceSnapshot>;

/** Its message names the field, counting list items from 0, and the cause. */
export class MapError extends Error {
  override readonly name = "MapError";
}

/** Reads a map's JSON. A title above it and the case of its words make no difference. */
export function parseMap(text: string): DefenceMap {
  return withEnglishErrors(() => maps.parseMap(text));
}

export function createDefenceMatch(options: DefenceOptions): DefenceMatch {
  const setup = withEnglishErrors(() => defenceSetup(options));
  return new HeadlessMatch({ simulation: defenceRecording, step: checkAndStep, snapshot }, setup);
}

function withEnglishErrors<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof MapReadError ? new MapError(inWords(mapFaults, error.fault)) : error;
  }
}

function checkAndStep(
  state: DefenceState,
  commands: readonly Command[],
  history: InputHistory,
): DefenceEvent[] {
  if (commands.some((command: unknown) => typeof command !== "object" || command === null))
    throw new TypeError(`A command is an object, such as { type: "call" }.`);
  const events = commands.flatMap((command) => obey(state, command, history));
  return events.concat(step(state, []));
}

/** A replay has room for only so many commands, so it gets those that change something. Each of these has a code. */
function obey(state: DefenceState, command: Command, history: InputHistory): DefenceEvent[] {
  const isIdle = command.type === "aim" && towerAt(state, command.slot)?.aim === command.aim;
  const events = applyCommand(state, command);
  if (!isIdle && events.some(({ type }) => type !== "refused"))
    history.noteOrder(state.tick, orderCodes.encode(command));
  return events;
}
