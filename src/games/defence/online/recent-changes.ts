import { contentsOf } from "../sim/races.ts";
import type { Command, DefenceState } from "../sim/state.ts";

/** A press that comes sooner than this after a change was meant for what was there before. */
export const REACTION_MS = 400;

/** What other players have changed so lately that this one cannot have seen it. Build would then upgrade their tower. */
export class RecentChanges {
  private readonly changedMs = new Map<number | "wave", number>();

  /** Takes the two states of a correction. */
  note(before: DefenceState, after: DefenceState, nowMs: number): void {
    if (before.wave !== after.wave) this.changedMs.set("wave", nowMs);
    for (const { slot } of [...before.towers, ...after.towers])
      if (contentsOf(before, slot) !== contentsOf(after, slot)) this.changedMs.set(slot, nowMs);
  }

  touch(command: Command, nowMs: number): boolean {
    if (command.type === "power") return false;
    const changedMs = this.changedMs.get(command.type === "call" ? "wave" : command.slot);
    return changedMs !== undefined && nowMs < changedMs + REACTION_MS;
  }
}
