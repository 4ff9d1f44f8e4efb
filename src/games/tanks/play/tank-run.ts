import type { GameHost } from "../../../engine/game/host.ts";
import type { Continuation, Run, RunScreens } from "../../../engine/game/run.ts";
import { MatchLog } from "../../../engine/runner/match-log.ts";
import { Runner } from "../../../engine/runner/runner.ts";
import { tankPresentation } from "../presentation.ts";
import { placeOfStage, tankRecording } from "../recording.ts";
import type { TankSettings } from "../settings.ts";
import { numberedStage, tankSetup } from "../setup.ts";
import type { TankTypes } from "../sim/simulation.ts";
import type { Carried, TankSetup } from "../sim/state.ts";
import type { Stage } from "../stages/stage.ts";
import { t } from "../words/index.ts";
import { endsRound, nextSetup, retrySetup, stageAt } from "./progress.ts";
import { crewed, type Party, type SavedOptions, savedOptionsOf, type RunOptions } from "./run-options.ts";
import { rumbleFor, seatsOf } from "./seats.ts";
import { CAMPAIGN_LIST, type StageList, recordKey, highScoreOf, stageKey } from "./stage-list.ts";

export interface TankRunNeeds extends Pick<GameHost, "records" | "input" | "gamepads" | "newSeed"> {
  readonly screensOf: (run: TankRun) => RunScreens;
}

const RESULT_SOUNDS = { cleared: "win", victory: "victory", gameOver: "game-over" };

/** A list of stages, one after another. */
export class TankRun implements Run {
  readonly presentation = tankPresentation;
  readonly log: MatchLog<TankTypes>;
  readonly runner: Runner<TankTypes>;
  readonly screens: RunScreens;
  readonly party: Party;
  readonly list: StageList;
  /** As it stood when this run began. */
  readonly highScore: number;
  private readonly needs: TankRunNeeds;
  /** Made once, since a pack may have a thousand stages. */
  private savedOptions: SavedOptions | undefined;

  constructor(needs: TankRunNeeds, log: MatchLog<TankTypes>, { party, list }: RunOptions) {
    this.needs = needs;
    this.log = log;
    this.party = party;
    this.list = list;
    this.highScore = highScoreOf(needs.records, party.rules, list);
    // A match that is taken over may have had another crew.
    if (Boolean(log.state.withBot) !== (party.crew === "bot")) log.state.withBot = party.crew === "bot";
    this.runner = Runner.logging(log, seatsOf(party, needs.input));
    this.runner.listen({
      onTick(state, events) {
        for (const event of events) rumbleFor(event, state, party, needs.gamepads);
      },
    });
    this.screens = needs.screensOf(this);
  }

  /** With the choices that the menu shows. */
  static start(needs: TankRunNeeds, settings: TankSettings, stage: number, list = CAMPAIGN_LIST): TankRun {
    const { rules, crew, difficulty } = settings.values;
    const players = crew === "one" ? 1 : 2;
    const setup = tankSetup({ stage, rules, difficulty, players, seed: needs.newSeed() }, list.stages);
    return new TankRun(needs, new MatchLog(tankRecording, crewed(setup, crew)), {
      party: { rules, crew },
      list,
    });
  }

  get score(): number {
    return this.bestScoreSince([]);
  }

  get stage(): Stage | undefined {
    return stageAt(this.log.state.stageNumber, this.list.stages);
  }

  /** Whether the person is out for good, so that the bot would go on alone. */
  get leftToBot(): boolean {
    const { players, rules } = this.log.state;
    return this.party.crew === "bot" && rules.carriesLives && players[0]?.lives === 0;
  }

  /** Whether a win here leads on to another stage. */
  get goesOn(): boolean {
    const { stageNumber, rules } = this.log.state;
    const { stages } = this.list;
    return !endsRound(stageNumber, stages) || (rules.secondRound && stages.length > 1);
  }

  commentary(): string {
    const { stageNumber, players, outcome } = this.log.state;
    const lives = players.map(
      ({ lives }, seat) => (players.length > 1 ? `${t.common.player(seat)} ` : "") + t.common.lives(lives),
    );
    const end = outcome === "playing" ? [] : t.common.outcomes[outcome];
    return [t.tanks.stage(stageNumber), ...lives].concat(end).join(t.common.comma);
  }

  result(): { name: keyof typeof RESULT_SOUNDS; sound: string } {
    const { outcome, stageNumber } = this.log.state;
    const won = endsRound(stageNumber, this.list.stages) ? "victory" : "cleared";
    const name = outcome === "lost" ? "gameOver" : won;
    return { name, sound: RESULT_SOUNDS[name] };
  }

  next(): Run {
    const { log, list, needs } = this;
    if (this.leftToBot) return this.again();
    if (!this.goesOn) {
      const { rules, seed, players } = log.setup;
      return this.afresh({ rules, seed, players, ...numberedStage(rules, 1, players.length, list.stages) });
    }
    const setup = nextSetup(log.setup, log.state, needs.newSeed(), list.stages);
    this.runner.begin({ setup: crewed(setup, this.party.crew), seats: seatsOf(this.party, needs.input) });
    return this;
  }

  again(): Run {
    return this.afresh(this.log.setup);
  }

  saveRecords(): void {
    const { state, setup } = this.log;
    const { list, stage, party, won } = this;
    const key = recordKey(party.rules, list);
    this.needs.records.earn({
      highScores: { [key]: this.score },
      furthestStages: { [key]: won ? Math.min(state.stageNumber + 1, list.stages.length) : 1 },
      stageScores: won && stage ? { [stageKey(party.rules, stage)]: this.bestScoreSince(setup.players) } : {},
    });
  }

  continuation(): Continuation {
    const { setup, state } = this.log;
    const leadsOn = this.won && this.goesOn;
    const coming = leadsOn ? nextSetup(setup, state, setup.seed, this.list.stages) : setup;
    return {
      // A match plays on for a moment after it is lost.
      finished: state.outcome === "playing" ? state.ending?.outcome === "lost" : !leadsOn,
      place: placeOfStage(coming),
      details: (this.savedOptions ??= savedOptionsOf(this)),
    };
  }

  private get won(): boolean {
    return this.log.state.outcome === "won" && !this.leftToBot;
  }

  private afresh(setup: TankSetup): TankRun {
    const fresh = crewed(retrySetup(setup, this.needs.newSeed()), this.party.crew);
    return new TankRun(this.needs, this.log.another(fresh), this);
  }

  /** The most that a person has added to what they brought. The bot's score sets no record. */
  private bestScoreSince(brought: readonly Carried[]): number {
    const people = this.log.state.players.slice(0, this.party.crew === "two" ? 2 : 1);
    return Math.max(...people.map(({ score }, seat) => score - (brought[seat]?.score ?? 0)));
  }
}
