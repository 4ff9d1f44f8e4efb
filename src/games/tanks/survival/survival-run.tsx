import type { Run, RunScreens } from "../../../engine/game/run.ts";
import { MatchLog } from "../../../engine/runner/match-log.ts";
import type { LoadedMode, ModeNeeds } from "../play/mode.ts";
import { OneMatchRun } from "../play/one-match-run.ts";
import { type Party, seatCountOf, seated } from "../play/party.ts";
import { retrySetup } from "../play/progress.ts";
import { LocalSeating, type Seating } from "../play/seating.ts";
import { CAMPAIGN_LIST } from "../play/stage-list.ts";
import { tankRecording } from "../recording.ts";
import { tankSetup } from "../setup.ts";
import { DIFFICULTIES, RULE_SETS } from "../sim/rules.ts";
import type { TankSetup } from "../sim/state.ts";
import { t } from "../words/index.ts";
import { bestWaveOf, type Contest, earnWave } from "./best-wave.ts";
import { SurvivalCurtain, SurvivalResult } from "./screens.tsx";

export const start: LoadedMode["start"] = (needs, { party, difficulty, stage = 1, list = CAMPAIGN_LIST }) => {
  const players = seatCountOf(party);
  const setup = tankSetup(
    { mode: "survival", stage, difficulty, players, seed: needs.newSeed() },
    list.stages,
  );
  return new SurvivalRun(
    needs,
    new LocalSeating(needs, new MatchLog(tankRecording, seated(setup, party)), party),
  );
};

export const resume: LoadedMode["resume"] = (needs, log, { party, own }) =>
  new SurvivalRun(needs, new LocalSeating(needs, log, party), typeof own === "number" ? own : undefined);

export class SurvivalRun extends OneMatchRun {
  readonly screens: RunScreens = {
    Curtain: () => <SurvivalCurtain run={this} />,
    Result: (props) => (
      <SurvivalResult
        {...props}
        run={this}
        best={bestWaveOf(this.needs.records, contestOf(this.log.setup, this.seating.playing))}
      />
    ),
  };

  constructor(needs: ModeNeeds, seating: Seating, formerBest?: number) {
    super(
      needs,
      seating,
      formerBest ?? bestWaveOf(needs.records, contestOf(seating.log.setup, seating.playing)),
    );
  }

  protected get heading(): string {
    return t.survival.wave(this.wave);
  }

  private get wave(): number {
    return this.log.state.waves?.number ?? 1;
  }

  again(): Run {
    const { needs, log, party } = this;
    // A pad may have joined. Each wave is planned for the seats as it comes.
    const setup = retrySetup({ ...log.setup, players: party.map(() => ({ score: 0 })) }, needs.newSeed());
    return new SurvivalRun(needs, new LocalSeating(needs, log.another(seated(setup, party)), party));
  }

  saveRecords(): void {
    if (this.setsRecords)
      earnWave(this.needs.records, contestOf(this.log.setup, this.seating.playing), this.wave);
  }
}

function contestOf({ cells, rules }: TankSetup, party: Party): Contest {
  const difficulty = DIFFICULTIES.find(
    (each) => RULE_SETS.frontline[each].pressurePercent === rules.pressurePercent,
  );
  return { cells, difficulty: difficulty ?? "normal", party };
}
