import type { GameTypes } from "../core/simulation.ts";
import type { RecordableSimulation } from "../replay/recordable.ts";
import type { Replay } from "../replay/replay.ts";
import { MatchLog } from "../runner/match-log.ts";
import { NO_ORDERS } from "../runner/sources.ts";
import { SteppedMatch } from "../runner/stepped-match.ts";

/** New inputs or an order, after `tick` ticks. */
interface Change {
  readonly tick: number;
  readonly code: number;
  readonly isOrder: boolean;
  readonly earlier: Change | undefined;
}

/**
 * What a headless match was given. Unlike a `MatchLog` it works out no checksums until it is asked for a replay,
 * and a fork shares all that came before it. Inputs that are held add nothing.
 */
export class InputHistory {
  private latest: Change | undefined;
  private held = 0;

  noteInputs(tick: number, code: number): void {
    if (code === this.held) return;
    this.held = code;
    this.latest = { tick, code, isOrder: false, earlier: this.latest };
  }

  noteOrder(tick: number, code: number): void {
    this.latest = { tick, code, isOrder: true, earlier: this.latest };
  }

  fork(): InputHistory {
    const fork = new InputHistory();
    fork.latest = this.latest;
    fork.held = this.held;
    return fork;
  }

  /** Plays the match again, for its checksums. */
  replay<T extends GameTypes>(simulation: RecordableSimulation<T>, setup: T["setup"], ticks: number): Replay {
    const changes: Change[] = [];
    for (let change = this.latest; change; change = change.earlier) changes.push(change);

    const log = new MatchLog(simulation, setup);
    const match = new SteppedMatch(simulation, log.state, log);
    let inputs = simulation.inputs.decode(0);
    const playUpTo = (tick: number): void => {
      for (let left = tick - log.position; left > 0; left--) match.step(inputs, NO_ORDERS);
    };
    for (const { tick, code, isOrder } of changes.reverse()) {
      playUpTo(tick);
      if (isOrder) match.obey(simulation.orders?.decode(code));
      else inputs = simulation.inputs.decode(code);
    }
    playUpTo(ticks);
    return log.replay();
  }
}
