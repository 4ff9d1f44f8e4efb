// What the simulation asks of bosses, threats, versus and survival. A Standard or Arcade stage asks none of it.
import { Slot } from "../../../engine/core/slot.ts";
import type { Boss, coversSquare, gapToBoss } from "./bosses/boss.ts";
import type { bossFacts, bossSnapshot } from "./bosses/boss-snapshot.ts";
import type { TankEvent } from "./events.ts";
import type { Cell } from "./field.ts";
import type { ThreatKind } from "./kinds.ts";
import type { Bullet, PlayerInput, Tank, TankState } from "./state.ts";
import type { Round, Standing, versusRules } from "./versus/round.ts";
import type { roundSnapshot } from "./versus/snapshot.ts";

type Phase = (state: TankState, events: TankEvent[]) => void;

interface LaterRules {
  readonly runLaterRewards: Phase;

  readonly runThreat: (state: TankState, tank: Tank, kind: ThreatKind, events: TankEvent[]) => void;
  readonly runHazards: Phase;

  readonly readyBoss: (state: TankState) => void;
  readonly runBoss: Phase;
  readonly hitBoss: (state: TankState, bullet: Bullet, boss: Boss, events: TankEvent[]) => void;
  readonly enemiesLeftOf: (state: TankState) => number;
  readonly gapToBoss: typeof gapToBoss;
  readonly coversSquare: typeof coversSquare;
  readonly bossSnapshot: typeof bossSnapshot;
  readonly bossFacts: typeof bossFacts;

  readonly startWave: (state: TankState, number: number) => void;
  readonly runWaves: (state: TankState, waves: NonNullable<TankState["waves"]>, events: TankEvent[]) => void;

  readonly versusRules: typeof versusRules;
  readonly arenaOf: (cells: readonly Cell[]) => Cell[];
  readonly startRound: (state: TankState, standing?: Standing) => void;
  readonly stepRound: (
    state: TankState,
    round: Round,
    inputs: readonly (PlayerInput | undefined)[],
    events: TankEvent[],
  ) => void;
  readonly roundSnapshot: typeof roundSnapshot;
}

export const laterRules = new Slot<LaterRules>("rules of the later modes");
