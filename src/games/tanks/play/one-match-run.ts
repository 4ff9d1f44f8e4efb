import type { Continuation, Run, RunScreens } from "../../../engine/game/run.ts";
import type { MatchLog } from "../../../engine/runner/match-log.ts";
import type { Runner } from "../../../engine/runner/runner.ts";
import { livesInWords } from "../labels.ts";
import { tankPresentation } from "../presentation.ts";
import type { TankTypes } from "../sim/simulation.ts";
import { t } from "../words/index.ts";
import type { ModeNeeds } from "./mode.ts";
import { hasBots, type Party } from "./party.ts";
import { hasPlayed, type Seating } from "./seating.ts";

/** What survival and the daily stage have in common: the run is one match, and nothing follows it. */
export abstract class OneMatchRun implements Run {
  readonly presentation = tankPresentation;
  readonly log: MatchLog<TankTypes>;
  readonly runner: Runner<TankTypes>;
  readonly seating: Seating;
  abstract readonly screens: RunScreens;
  /** The record as it stood when the run began. */
  readonly formerBest: number | undefined;
  protected readonly needs: ModeNeeds;

  constructor(needs: ModeNeeds, seating: Seating, formerBest: number | undefined) {
    this.needs = needs;
    this.log = seating.log;
    this.formerBest = formerBest;
    this.seating = seating;
    this.runner = seating.runner;
  }

  get party(): Party {
    return this.seating.drivers.party;
  }

  /** Those who only watch set none, and nor does a match that was taken over. */
  get setsRecords(): boolean {
    return !this.log.practice && hasPlayed(this.seating);
  }

  /** Its records are then apart from those of people alone. */
  get hasBots(): boolean {
    return hasBots(this.seating.playing);
  }

  /** Where it stands, such as "Wave 3". */
  protected abstract get heading(): string;

  abstract again(): Run;

  commentary(): string {
    const { state } = this.log;
    const end = state.outcome === "playing" ? [] : t.common.outcomes[state.outcome];
    return [this.heading, ...livesInWords(state)].concat(end).join(t.common.comma);
  }

  result(): { name: string; sound: string } {
    return this.log.state.outcome === "won"
      ? { name: "victory", sound: "victory" }
      : { name: "gameOver", sound: "game-over" };
  }

  continuation(): Continuation {
    const { outcome, ending } = this.log.state;
    return {
      // A match plays on for a moment after it is lost.
      finished: outcome !== "playing" || ending?.outcome === "lost",
      details: { party: this.party, own: this.formerBest ?? 0 },
    };
  }
}
