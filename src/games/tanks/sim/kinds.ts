import type { Rules } from "./rules.ts";

const DRAWN_KINDS = ["light", "medium", "heavy"] as const;
export const ARCADE_KINDS = ["basic", "fast", "power", "armour"] as const;
/** In the order of the worlds that bring them. */
export const THREAT_KINDS = ["sapper", "mortar", "sniper", "miner", "hover", "shielded", "phantom"] as const;
export const ENEMY_KINDS = [...DRAWN_KINDS, ...ARCADE_KINDS, ...THREAT_KINDS] as const;
export type ThreatKind = (typeof THREAT_KINDS)[number];
export type OrdinaryKind = Exclude<EnemyKind, ThreatKind>;
export type ArcadeKind = (typeof ARCADE_KINDS)[number];
export type EnemyKind = (typeof ENEMY_KINDS)[number];
export type TankKind = "player" | EnemyKind;

/** Enemies of one kind that arrive one after another. */
export interface EnemyRun {
  readonly count: number;
  readonly kind: ArcadeKind;
}

/** Hits that destroy each kind. */
export const HITS: Record<TankKind, number> = {
  player: 1,
  light: 1,
  medium: 2,
  heavy: 3,
  basic: 1,
  fast: 1,
  power: 1,
  armour: 4,
  sapper: 2,
  mortar: 2,
  sniper: 2,
  miner: 2,
  hover: 2,
  shielded: 2,
  phantom: 2,
};

export function isThreat(kind: TankKind): kind is ThreatKind {
  return (THREAT_KINDS as readonly TankKind[]).includes(kind);
}

/** Of the threats among these kinds, the one from the latest world. */
export function newestThreatOf(kinds: readonly string[]): ThreatKind | undefined {
  return THREAT_KINDS.findLast((kind) => kinds.includes(kind));
}

/** The ordinary ones. Only a stage's plan brings threats. */
export function enemyKindsOf(rules: Rules): readonly OrdinaryKind[] {
  return rules.enemiesInOrder ? ARCADE_KINDS : DRAWN_KINDS;
}

/** Each kind of a rule set is worth one step more than the kind before it, and a threat one more than any. */
export function pointsOf(rules: Rules, kind: EnemyKind): number {
  const kinds = enemyKindsOf(rules);
  return ((isThreat(kind) ? kinds.length : kinds.indexOf(kind)) + 1) * rules.pointsPerHit;
}

export function enemySpeedOf(rules: Rules, kind: TankKind): number {
  return (rules.enemySpeed * speedQuartersOf(kind)) >> 2;
}

/** In quarters of the rules' speed. A table would cost a slow look-up for each tank in each tick. */
function speedQuartersOf(kind: TankKind): number {
  if (kind === "sapper" || kind === "mortar" || kind === "shielded") return 3;
  return kind === "fast" ? 8 : kind === "hover" ? 7 : 4;
}

export function enemyBulletSpeedOf(rules: Rules, kind: TankKind): number {
  return rules.enemyBulletSpeed * (kind === "power" ? 2 : kind === "sniper" ? 4 : 1);
}
