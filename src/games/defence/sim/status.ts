import type { PowerName } from "./powers/table.ts";
import type { DamageKind, TowerKind } from "./rules.ts";

/** The tower or the power that some damage is to the credit of, and where that stood. */
export interface Source {
  readonly kind: TowerKind | PowerName;
  readonly fromX: number;
  readonly fromY: number;
}

export interface Burn extends Source {
  readonly until: number;
}

/** Further than any gun reaches. */
export const IN_PLAIN_SIGHT = 1_000_000;

/** What specialists, special enemies and a map's features do to an enemy. Each `until` is a tick. */
export interface Status {
  /** Of a boss, from 0. */
  phase: number;
  /** From how far it can be aimed at. At 0 it cannot be. */
  sight: number;
  inTunnel: boolean;
  shielded: boolean;
  armourLost: number;
  revealedUntil: number;
  markedUntil: number;
  frozenUntil: number;
  groundedUntil: number;
  /** The first ticks at which it can be frozen again, be thrown again, and jam or launch again. */
  nextFreeze: number;
  nextThrow: number;
  nextAbility: number;
  burn: Burn | null;
  adaptation: Adaptation | null;
}

export interface Adaptation {
  readonly taken: Partial<Record<DamageKind, number>>;
  /** The damage taken since it last chose. */
  since: number;
  resists: DamageKind | null;
}

/** An enemy gets its status when it first needs one, so a match of basic towers and enemies has none. */
export function statusOf(enemy: { status?: Status }): Status {
  return (enemy.status ??= {
    phase: 0,
    sight: IN_PLAIN_SIGHT,
    inTunnel: false,
    shielded: false,
    armourLost: 0,
    revealedUntil: 0,
    markedUntil: 0,
    frozenUntil: 0,
    groundedUntil: 0,
    nextFreeze: 0,
    nextThrow: 0,
    nextAbility: 0,
    burn: null,
    adaptation: null,
  });
}
