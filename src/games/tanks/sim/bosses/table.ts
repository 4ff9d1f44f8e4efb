// The seven bosses. Each phase is a list of moves, which a boss goes through again and again.

/** In the order of the worlds. */
export const BOSS_KINDS = [
  "bulldozer",
  "scorpion",
  "aurora",
  "beetle",
  "dreadnought",
  "crucible",
  "spectre",
] as const;
export type BossKind = (typeof BOSS_KINDS)[number];

export type AttackName =
  | "charge"
  | "quake"
  | "barrage"
  | "carpet"
  | "ring"
  | "beam"
  | "sweep"
  | "cross"
  | "salvo"
  | "broadside"
  | "starburst"
  | "launch"
  | "pour"
  | "ambush"
  | "siege";

/** It drives anywhere, drives into line with a player, or comes alongside one. */
export type Drive = "roam" | "stalk" | "sail";
export type Move = AttackName | Drive | "rest";

export interface Phase {
  readonly moves: readonly Move[];
  /** Its weak sides, in quarter turns clockwise from its front. */
  readonly weak: readonly number[];
  /** Otherwise they are open only while it rests, is stunned or lays siege. */
  readonly alwaysOpen?: boolean;
  /** With it, the weak sides go round by a quarter this often, whichever way the boss faces. */
  readonly shieldTurnTicks?: number;
  /** In units a tick. */
  readonly speed: number;
  readonly warningTicks: number;
  readonly restTicks: number;
  /** With it, it shells the players this often even while it rests. */
  readonly restShellTicks?: number;
}

export interface BossTraits {
  /** The hits that destroy it, for one player on Normal. Its phases share them equally. */
  readonly hits: number;
  /** The small tanks that it brings. */
  readonly cargo?: number;
  readonly phases: readonly [Phase, ...Phase[]];
}

const [FRONT, REAR, FLANKS, ENDS] = [[0], [2], [1, 3], [0, 2]];

export const BOSSES: Record<BossKind, BossTraits> = {
  bulldozer: {
    hits: 24,
    phases: [
      {
        moves: ["stalk", "charge", "rest"],
        weak: REAR,
        alwaysOpen: true,
        speed: 12,
        warningTicks: 59,
        restTicks: 200,
      },
      {
        moves: ["stalk", "charge", "stalk", "charge", "quake", "rest"],
        weak: [...REAR, ...FLANKS],
        speed: 16,
        warningTicks: 49,
        restTicks: 190,
      },
    ],
  },
  scorpion: {
    hits: 30,
    phases: [
      { moves: ["roam", "barrage", "rest"], weak: FRONT, speed: 14, warningTicks: 60, restTicks: 220 },
      {
        moves: ["carpet", "carpet", "barrage", "rest", "roam"],
        weak: FRONT,
        speed: 16,
        warningTicks: 57,
        restTicks: 190,
      },
      {
        moves: ["roam", "siege", "ring", "barrage", "rest"],
        weak: FRONT,
        speed: 18,
        warningTicks: 55,
        restTicks: 170,
      },
    ],
  },
  aurora: {
    hits: 33,
    phases: [
      { moves: ["stalk", "beam", "beam", "rest"], weak: FLANKS, speed: 14, warningTicks: 46, restTicks: 210 },
      {
        moves: ["stalk", "sweep", "stalk", "beam", "rest"],
        weak: FLANKS,
        speed: 16,
        warningTicks: 44,
        restTicks: 190,
      },
      {
        moves: ["stalk", "cross", "sweep", "stalk", "cross", "sweep", "rest"],
        weak: FLANKS,
        speed: 18,
        warningTicks: 42,
        restTicks: 170,
      },
    ],
  },
  beetle: {
    hits: 36,
    cargo: 12,
    phases: [
      {
        moves: ["roam", "launch", "salvo", "rest"],
        weak: FRONT,
        speed: 12,
        warningTicks: 54,
        restTicks: 220,
      },
      {
        moves: ["launch", "stalk", "salvo", "stalk", "charge", "rest"],
        weak: FLANKS,
        speed: 14,
        warningTicks: 52,
        restTicks: 190,
      },
      {
        moves: ["launch", "stalk", "charge", "quake", "starburst", "rest"],
        weak: ENDS,
        speed: 18,
        warningTicks: 50,
        restTicks: 170,
      },
    ],
  },
  dreadnought: {
    hits: 39,
    phases: [
      {
        moves: ["sail", "broadside", "rest"],
        weak: REAR,
        alwaysOpen: true,
        speed: 14,
        warningTicks: 52,
        restTicks: 130,
      },
      {
        moves: ["sail", "broadside", "carpet", "rest", "siege"],
        weak: ENDS,
        speed: 16,
        warningTicks: 54,
        restTicks: 170,
      },
      {
        moves: ["stalk", "starburst", "barrage", "sail", "broadside", "rest"],
        weak: ENDS,
        speed: 20,
        warningTicks: 54,
        restTicks: 170,
        restShellTicks: 80,
      },
    ],
  },
  crucible: {
    hits: 33,
    phases: [
      {
        moves: ["roam", "pour", "salvo", "rest"],
        weak: FRONT,
        alwaysOpen: true,
        shieldTurnTicks: 190,
        speed: 10,
        warningTicks: 57,
        restTicks: 60,
      },
      {
        moves: ["stalk", "cross", "pour", "rest"],
        weak: FRONT,
        alwaysOpen: true,
        shieldTurnTicks: 150,
        speed: 12,
        warningTicks: 55,
        restTicks: 60,
      },
      {
        moves: ["pour", "starburst", "quake", "stalk", "ring", "rest"],
        weak: FRONT,
        alwaysOpen: true,
        shieldTurnTicks: 120,
        speed: 14,
        warningTicks: 52,
        restTicks: 60,
      },
    ],
  },
  spectre: {
    hits: 45,
    phases: [
      {
        moves: ["ambush", "salvo", "rest"],
        weak: FRONT,
        speed: 20,
        warningTicks: 55,
        restTicks: 180,
        restShellTicks: 100,
      },
      {
        moves: ["ambush", "beam", "stalk", "charge", "rest"],
        weak: FLANKS,
        speed: 22,
        warningTicks: 52,
        restTicks: 170,
        restShellTicks: 90,
      },
      {
        moves: ["ambush", "siege", "ambush", "cross", "ambush", "starburst", "ring", "rest"],
        weak: ENDS,
        speed: 24,
        warningTicks: 51,
        restTicks: 170,
        restShellTicks: 80,
      },
    ],
  },
};
