// What threats add to a match's state.

/**
 * What a threat is doing. It can `roam` like any enemy, `seek` a place by a route, and `dig` through brick
 * on that route. It stands still to `prepare` an attack, which is the warning, and to `recover` from it.
 */
export type ThreatPhase = "roam" | "seek" | "dig" | "prepare" | "recover";

/** A shell is in the air over its spot. A mine waits for a player. A charge waits for its fuse. */
export type HazardKind = "shell" | "mine" | "charge";

/** Something that will blast a spot. Positions are centres, in units. */
export interface Hazard {
  readonly id: number;
  readonly kind: HazardKind;
  readonly x: number;
  readonly y: number;
  /** Of its blast. */
  readonly radius: number;
  /** Where a shell was fired. For the others it is their own place. */
  readonly fromX: number;
  readonly fromY: number;
  /** Its whole time. At the end a shell or a charge explodes, and a mine is gone. */
  readonly ticks: number;
  ticksLeft: number;
}
