import { signal } from "@preact/signals";
import type { Armed } from "../sim/guns.ts";
import { TOP_LEVEL, type TowerKind } from "../sim/rules.ts";
import { type Branch, BRANCHES, SPECIALIST_LEVEL } from "../sim/specialists/table.ts";
import { type Command, type Tower, towerAt } from "../sim/state.ts";
import type { Cursor } from "../view/cursor.ts";
import type { ControlledRun, Mode, Steering } from "./mode.ts";

export const BOTH_BRANCHES: readonly Branch[] = [0, 1];

export function specialistOf(kind: TowerKind, branch: Branch): Armed {
  return { kind, level: SPECIALIST_LEVEL, specialist: BRANCHES[kind][branch] };
}

/** The choice between a tower's two specialists. It opens with neither picked, so one press too many buys nothing. */
export class Fork implements Mode {
  readonly branch = signal<Branch | undefined>(undefined);
  readonly slot: number;
  readonly kind: TowerKind;
  private readonly run: ControlledRun;

  constructor(run: ControlledRun, { slot, kind }: Tower) {
    this.run = run;
    this.slot = slot;
    this.kind = kind;
  }

  get cursor(): Cursor {
    const branch = this.branch.value;
    return { slot: this.slot, kind: this.kind, branches: branch === undefined ? BOTH_BRANCHES : [branch] };
  }

  get isStale(): boolean {
    const tower = towerAt(this.run.state, this.slot);
    return tower?.kind !== this.kind || tower.level !== TOP_LEVEL;
  }

  get command(): Command | undefined {
    const branch = this.branch.value;
    return branch === undefined ? undefined : { type: "upgrade", slot: this.slot, branch };
  }

  /** The two lie side by side or one above the other, as the window allows. */
  steer({ way, repeat }: Steering): void {
    if (!repeat) this.branch.value = way.x + way.y < 0 ? 0 : 1;
  }
}
