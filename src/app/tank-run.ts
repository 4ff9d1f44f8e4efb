import type { Feed } from "../core/feed.ts";
import { Recorder } from "../replays/recorder.ts";
import { createControls, isTankControl } from "../tanks/controls.ts";
import { tankGame } from "../tanks/game.ts";
import { tankSetup } from "../tanks/setup.ts";
import type { TankEvent } from "../tanks/sim/events.ts";
import type { PlayerInput, TankSetup, TankState } from "../tanks/sim/state.ts";
import { CAMPAIGN, campaignStage } from "../tanks/stages/campaign.ts";
import type { Run } from "./run.ts";
import { isLive, type Screen } from "./screen.ts";
import { newRunId, randomSeed } from "./seed.ts";
import type { Services } from "./services.ts";

export type TankRecorder = Recorder<TankSetup, TankState, readonly PlayerInput[], TankEvent>;

/** The campaign, stage after stage, with the score carried on. */
export class TankRun implements Run {
  readonly id = newRunId();
  readonly game = tankGame;
  readonly recorder: TankRecorder;
  readonly feed: Feed;
  private readonly services: Services;

  constructor(services: Services, recorder: TankRecorder) {
    this.services = services;
    this.recorder = recorder;
    const controls = createControls(services.buttons);
    this.feed = {
      get state() {
        return recorder.state;
      },
      step: () => recorder.step([controls()]),
    };
  }

  static start(services: Services, stage: number): TankRun {
    const { settings, address } = services;
    const setup = tankSetup({ stage, seed: randomSeed(address), difficulty: settings.values.difficulty });
    return new TankRun(services, new Recorder(tankGame.rules, setup));
  }

  onKey(code: string, _repeat: boolean, screen: Screen): boolean {
    return isLive(screen) && isTankControl(code);
  }

  opening(): Screen {
    const { stageNumber } = this.recorder.state;
    return { name: "curtain", title: `Stage ${stageNumber}`, text: CAMPAIGN[stageNumber - 1]?.name ?? "" };
  }

  result(): Screen {
    const { state } = this.recorder;
    if (state.outcome === "lost") return { name: "gameOver", state };
    return { name: state.stageNumber < CAMPAIGN.length ? "cleared" : "victory", state };
  }

  next(): Run {
    const { setup, state } = this.recorder;
    const stageNumber = state.stageNumber + 1;
    if (stageNumber > CAMPAIGN.length) return TankRun.start(this.services, 1);
    this.recorder.begin({
      ...setup,
      stageNumber,
      cells: campaignStage(stageNumber).cells,
      seed: randomSeed(this.services.address),
      players: state.players.map(({ score }) => ({ score })),
    });
    return this;
  }

  again(): Run {
    const { setup } = this.recorder;
    const players = setup.players.map(() => ({ score: 0 }));
    const recorder = new Recorder(tankGame.rules, {
      ...setup,
      players,
      seed: randomSeed(this.services.address),
    });
    recorder.practice = this.recorder.practice;
    return new TankRun(this.services, recorder);
  }
}
