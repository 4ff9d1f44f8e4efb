// How one stage of a run leads to the next.
import { numberedStage } from "./setup.ts";
import { type EnemyKind, enemyKindsOf, pointsOf } from "./sim/kinds.ts";
import type { Rules } from "./sim/rules.ts";
import type { TankSetup, TankState } from "./sim/state.ts";
import { CAMPAIGN } from "./stages/campaign.ts";

export interface Tally {
  /** `points` is for each kill; `kills` goes by seat. */
  readonly rows: readonly { readonly kind: EnemyKind; readonly points: number; readonly kills: number[] }[];
  /** By seat. It is already in the score. */
  readonly bonus: number[];
}

export function hasSecondRound(rules: Rules): boolean {
  return rules.secondRound;
}

/** Whether this is the last stage of the campaign, in either round. */
export function endsRound(stageNumber: number): boolean {
  return stageNumber % CAMPAIGN.length === 0;
}

export function stageNameOf(stageNumber: number): string {
  return CAMPAIGN[(stageNumber - 1) % CAMPAIGN.length]?.name ?? "";
}

/** The stage after the one that ended in `end`, with all that the players bring to it. */
export function nextSetup({ rules, stageNumber }: TankSetup, end: TankState, seed: number): TankSetup {
  const last = CAMPAIGN.length * (hasSecondRound(rules) ? 2 : 1);
  return {
    rules,
    seed,
    ...numberedStage(rules, stageNumber < last ? stageNumber + 1 : 1),
    players: end.players.map(({ score, lives, stars, extraLifeWon }) =>
      rules.carriesLives ? { score, lives, stars, extraLifeWon } : { score },
    ),
  };
}

/** The same stage, with players who bring nothing. */
export function retrySetup(setup: TankSetup, seed: number): TankSetup {
  return { ...setup, seed, players: setup.players.map(() => ({ score: 0 })) };
}

export function tallyOf({ rules, players }: TankState): Tally {
  return {
    rows: enemyKindsOf(rules).map((kind) => ({
      kind,
      points: pointsOf(rules, kind),
      kills: players.map(({ kills }) => kills[kind]),
    })),
    bonus: players.map(({ bonus }) => bonus),
  };
}
