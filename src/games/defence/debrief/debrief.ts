// What happened in a map. It is worked out from the log, so it also holds after Continue and in a room.
import type { Job } from "../../../engine/runner/job.ts";
import type { MatchLog } from "../../../engine/runner/match-log.ts";
import { SteppedMatch } from "../../../engine/runner/stepped-match.ts";
import type { DefenceTypes } from "../recording.ts";
import type { DefenceState } from "../sim/state.ts";
import { create } from "../sim/step.ts";
import { DamageCount, type Dealer } from "./damage-count.ts";
import { type Leak, LeakCount } from "./leak-count.ts";
import { playAgain } from "./play-again.ts";

/** How things stood just before a wave began. */
export interface WaveStart {
  readonly wave: number;
  /** The ticks and orders that lead there. */
  readonly moves: number;
  readonly lives: number;
  readonly money: number;
  readonly towers: number;
}

export interface Debrief {
  /** The most damage first. */
  readonly dealers: readonly Dealer[];
  /** By wave. */
  readonly leaks: readonly Leak[];
  readonly waves: readonly WaveStart[];
}

export async function debriefOf(log: MatchLog<DefenceTypes>, job?: Job): Promise<Debrief> {
  const state = create(log.setup);
  const [damage, leaks] = [new DamageCount(state), new LeakCount(state)];
  const waves: WaveStart[] = [];
  let before = startOf(state, 0);
  await playAgain(
    log,
    new SteppedMatch(log.simulation, state, undefined),
    (events, moves) => {
      for (const event of events) {
        if (event.type === "waveBegan") waves.push(before);
        damage.note(event);
        leaks.note(event);
      }
      before = startOf(state, moves);
      return true;
    },
    job,
  );
  return { dealers: damage.list(), leaks: leaks.list(), waves };
}

function startOf({ wave, lives, money, towers }: DefenceState, moves: number): WaveStart {
  return { wave: wave + 1, moves, lives, money, towers: towers.length };
}
