import type { DefenceEvent } from "../sim/events.ts";
import type { Command, DefenceState } from "../sim/state.ts";
import { step } from "../sim/step.ts";
import { ACT_TICKS } from "./plan.ts";

/** Work is counted and not timed, so that a search gives the same on every machine. This is about a second of it. */
export const EFFORT_PER_SECOND = 10_000_000;

const NO_COMMANDS: readonly Command[] = [];

/** Gives a command, and plays on until the next may be given. It returns the effort of that. */
export function playTurn(
  state: DefenceState,
  command: Command | undefined,
  onEvent?: (event: DefenceEvent) => void,
): number {
  for (let tick = 0; tick < ACT_TICKS; tick++) {
    const events = step(state, tick === 0 && command ? [command] : NO_COMMANDS);
    if (onEvent) for (const event of events) onEvent(event);
  }
  const { towers, enemies, waiting } = state;
  const pairs = towers.length * enemies.length;
  return ACT_TICKS * (10 + towers.length + 2 * enemies.length + pairs / 10) + waiting.length;
}
