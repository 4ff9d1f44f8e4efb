import type { DefenceEvent } from "../sim/events.ts";
import type { EnemyKind } from "../sim/rules.ts";
import { type DefenceState, type Enemy, enemyById } from "../sim/state.ts";
import { type Hint, hintFor } from "./hints.ts";

/** The enemies of one kind, wave and route that reached the base. */
export interface Leak {
  readonly wave: number;
  readonly kind: EnemyKind;
  /** Counted from 0. */
  readonly route: number;
  count: number;
  /** For the first of them. */
  readonly hint: Hint;
}

export class LeakCount {
  private readonly state: DefenceState;
  /** One that has leaked is gone from the state, and its event does not tell its wave or its route. */
  private readonly onField = new Map<number, Enemy | undefined>();
  private readonly leaks = new Map<string, Leak>();

  constructor(state: DefenceState) {
    this.state = state;
  }

  note(event: DefenceEvent): void {
    if (event.type === "entered") this.onField.set(event.enemy, enemyById(this.state, event.enemy));
    if (event.type !== "leaked" && event.type !== "killed") return;
    const enemy = this.onField.get(event.enemy);
    this.onField.delete(event.enemy);
    if (!enemy || event.type === "killed") return;
    const { wave, kind, route } = enemy;
    const key = [wave, kind, route].join();
    const leak = this.leaks.get(key) ?? { wave, kind, route, count: 0, hint: hintFor(this.state, enemy) };
    leak.count++;
    this.leaks.set(key, leak);
  }

  list(): Leak[] {
    return [...this.leaks.values()].sort((one, other) => one.wave - other.wave);
  }
}
