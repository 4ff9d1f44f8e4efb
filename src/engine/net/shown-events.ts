import type { GameTypes, Simulation } from "../core/simulation.ts";

/** An event that a rollback has undone counts as shown for this long, in case it was only put off. */
const GRACE_TICKS = 60;

interface Shown {
  readonly cause: string;
  tick: number;
  undone: boolean;
}

/** Remembers the events of ticks that may yet be played again, so that none is shown or heard twice. */
export class ShownEvents<T extends GameTypes> {
  private readonly simulation: Simulation<T>;
  private shown: Shown[] = [];

  constructor(simulation: Simulation<T>) {
    this.simulation = simulation;
  }

  /** Those of a tick's events that are new, and need not be confirmed first. `state` is the one that they have left. */
  keepNew(tick: number, events: readonly T["event"][], state: T["state"]): T["event"][] {
    return events.filter((event) => {
      if (this.simulation.mustBeConfirmed?.(event)) return false;
      const cause = this.simulation.causeOf?.(event, state) ?? withoutTick(event);
      const earlier = this.shown.find((each) => each.undone && each.cause === cause);
      if (earlier) Object.assign(earlier, { tick, undone: false });
      else this.shown.push({ cause, tick, undone: false });
      return !earlier;
    });
  }

  undoAfter(tick: number): void {
    for (const each of this.shown) each.undone ||= each.tick > tick;
  }

  /** Ticks up to this one will never be played again. */
  confirm(tick: number): void {
    this.shown = this.shown.filter((each) => each.tick + (each.undone ? GRACE_TICKS : 0) > tick);
  }
}

function withoutTick(event: unknown): string {
  return JSON.stringify(event, (key, value: unknown) => (key === "tick" ? undefined : value));
}
