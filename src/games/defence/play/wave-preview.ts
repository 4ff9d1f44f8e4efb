import { signal } from "@preact/signals";
import type { EnemyKind } from "../sim/rules.ts";
import type { DefenceState } from "../sim/state.ts";
import { waveOf } from "../sim/waves.ts";
import type { ControlledRun, Mode, Steering } from "./mode.ts";

/** How many of each kind the next wave has. */
export function comingNext({ setup, wave }: DefenceState): Map<EnemyKind, number> {
  const counts = new Map<EnemyKind, number>();
  for (const { kind, count } of waveOf(setup, wave + 1) ?? [])
    counts.set(kind, count + (counts.get(kind) ?? 0));
  return counts;
}

/** The list of the next wave's enemies, while it is open. Steering goes through it. */
export class WavePreview implements Mode {
  readonly cursor = undefined;
  readonly command = undefined;
  /** The one that is scrolled into view. */
  readonly kind = signal<EnemyKind | undefined>(undefined);
  private readonly run: ControlledRun;

  constructor(run: ControlledRun, kind?: EnemyKind) {
    this.run = run;
    this.kind.value = kind ?? [...comingNext(run.state).keys()][0];
  }

  get isStale(): boolean {
    return comingNext(this.run.state).size === 0;
  }

  steer({ way }: Steering): void {
    const kinds = [...comingNext(this.run.state).keys()];
    const index = kinds.findIndex((kind) => kind === this.kind.value);
    this.kind.value = kinds[Math.max(0, index + way.x + way.y)] ?? this.kind.value;
  }
}
