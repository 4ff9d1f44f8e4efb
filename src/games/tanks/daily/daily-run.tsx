import type { Run, RunScreens } from "../../../engine/game/run.ts";
import { MatchLog } from "../../../engine/runner/match-log.ts";
import type { LoadedMode, ModeNeeds } from "../play/mode.ts";
import { OneMatchRun } from "../play/one-match-run.ts";
import { type Party, seatCountOf, seated } from "../play/party.ts";
import { LocalSeating, type Seating } from "../play/seating.ts";
import { tankRecording } from "../recording.ts";
import { OwnStageButtons } from "../screens/own-stage-buttons.tsx";
import { tankSetup } from "../setup.ts";
import type { TankSetup } from "../sim/state.ts";
import { t } from "../words/index.ts";
import { dailySetup } from "./daily-setup.ts";
import { bestOfDay, earnResult } from "./day-result.ts";
import { today } from "./days.ts";
import { DailyCurtain, DailyResult } from "./screens.tsx";

export const start: LoadedMode["start"] = (needs, { party, fromAddress: day = today() }) =>
  new DailyRun(needs, new LocalSeating(needs, new MatchLog(tankRecording, setupOf(day, party)), party));

export const resume: LoadedMode["resume"] = (needs, log, { party }) =>
  new DailyRun(needs, new LocalSeating(needs, log, party));

function setupOf(day: string, party: Party): TankSetup {
  return seated(tankSetup({ ...dailySetup(day), players: seatCountOf(party) }), party);
}

export class DailyRun extends OneMatchRun {
  readonly screens: RunScreens = {
    Curtain: () => <DailyCurtain run={this} day={this.day} />,
    PauseButtons: () => <OwnStageButtons needs={this.needs} stage={dailySetup(this.day).stage} />,
    Result: (props) => <DailyResult {...props} run={this} day={this.day} />,
  };
  private readonly day: string;

  constructor(needs: ModeNeeds, seating: Seating) {
    const { day = today() } = seating.log.setup;
    super(needs, seating, bestOfDay(needs.records, day, seating.playing));
    this.day = day;
  }

  protected get heading(): string {
    return t.daily.stageOf(this.day);
  }

  /** The same day, even after midnight. */
  again(): Run {
    const { needs, log, day, party } = this;
    return new DailyRun(needs, new LocalSeating(needs, log.another(setupOf(day, party)), party));
  }

  saveRecords(): void {
    const { state } = this.log;
    const isOver = state.outcome !== "playing" || state.ending?.outcome === "lost";
    if (this.setsRecords && isOver) earnResult(this.needs.records, this.day, this.seating.playing, state);
  }
}
