import type { GameHost } from "../../../engine/game/host.ts";
import type { Continuation, Run, RunScreens } from "../../../engine/game/run.ts";
import { MatchLog } from "../../../engine/runner/match-log.ts";
import type { Runner } from "../../../engine/runner/runner.ts";
import { keepMedals, medalsOf } from "../frontline/medals/medals.ts";
import { livesInWords } from "../labels.ts";
import { tankPresentation } from "../presentation.ts";
import { placeOfStage, tankRecording } from "../recording.ts";
import { tankSetup } from "../setup.ts";
import type { RuleSetName } from "../sim/rules.ts";
import { isBot } from "../sim/seats.ts";
import type { TankTypes } from "../sim/simulation.ts";
import type { Carried, TankSetup } from "../sim/state.ts";
import type { Stage } from "../stages/stage.ts";
import { t } from "../words/index.ts";
import type { Choices } from "./mode.ts";
import { type Party, peopleOf, seatCountOf, seated } from "./party.ts";
import { endsRound, firstSetup, nextSetup, retrySetup, setupForSeats, stageAt } from "./progress.ts";
import { type RunOptions, type SavedOptions, savedPackOf } from "./run-options.ts";
import { Seating } from "./seating.ts";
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
  readonly seating: Seating;
  readonly rules: RuleSetName;
  readonly list: StageList;
  /** As it stood when this run began. */
  readonly highScore: number;
  /** What the players have chosen to change in the next stage's setup. */
  upgrade: ((setup: TankSetup) => TankSetup) | undefined;
  private readonly needs: TankRunNeeds;
  /** Made once, since a pack may have a thousand stages. */
  private savedPack: SavedOptions["pack"];

  constructor(needs: TankRunNeeds, log: MatchLog<TankTypes>, { party, rules, list }: RunOptions) {
    this.needs = needs;
    this.log = log;
    this.rules = rules;
    this.list = list;
    this.highScore = highScoreOf(needs.records, rules, list);
    this.seating = new Seating(needs, log, party);
    this.runner = this.seating.runner;
    this.screens = needs.screensOf(this);
  }

  static start(needs: TankRunNeeds, choices: Choices): TankRun {
    const { party, rules, difficulty, stage = 1, list = CAMPAIGN_LIST } = choices;
    const options = { stage, rules, difficulty, players: seatCountOf(party), seed: needs.newSeed() };
    const log = new MatchLog(tankRecording, seated(tankSetup(options, list.stages), party));
    return new TankRun(needs, log, { party, rules, list });
  }

  get party(): Party {
    return this.seating.party;
  }

  get score(): number {
    return this.bestScoreSince([]);
  }

  get stage(): Stage | undefined {
    return stageAt(this.log.state.stageNumber, this.list.stages);
  }

  /** Whether every person is out for good, so that bots would go on alone. */
  get leftToBot(): boolean {
    const { players, rules } = this.log.state;
    const people = peopleOf(this.seating.playing);
    const canBorrow = rules.borrowsLives && players.some(({ lives }) => lives > 1);
    return (
      rules.carriesLives &&
      !canBorrow &&
      people.length > 0 &&
      people.every((seat) => players[seat]?.lives === 0)
    );
  }

  /** Whether a win here leads on to another stage. */
  get goesOn(): boolean {
    const { stageNumber, rules } = this.log.state;
    const { stages } = this.list;
    return !endsRound(stageNumber, stages) || (rules.secondRound && stages.length > 1);
  }

  /** Whether an upgrade is to be chosen before the next stage. */
  get awaitsChoice(): boolean {
    return this.log.state.plan !== undefined && this.won && this.goesOn;
  }

  commentary(): string {
    const { stageNumber, outcome } = this.log.state;
    const end = outcome === "playing" ? [] : t.common.outcomes[outcome];
    return [t.tanks.stage(stageNumber), ...livesInWords(this.log.state)].concat(end).join(t.common.comma);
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
    if (!this.goesOn) return this.afresh(firstSetup(log.setup, list.stages));
    const following = nextSetup(log.setup, log.state, needs.newSeed(), list.stages);
    const setup = setupForSeats(following, this.party.length, list.stages);
    this.begin(this.upgrade?.(setup) ?? setup);
    this.upgrade = undefined;
    return this;
  }

  /** Goes on to a stage with all who have joined. Before a stage's first tick, it takes that stage's place. */
  begin(setup: TankSetup): void {
    const { party, log, list } = this;
    // Whoever takes a bot's seat does not get its score, which must set no record.
    const players = setup.players.map((brought, seat) =>
      isBot(log.state, seat) && party[seat] !== "bot" ? { ...brought, score: 0 } : brought,
    );
    this.seating.begin(setupForSeats({ ...setup, players }, party.length, list.stages));
  }

  again(): Run {
    return this.afresh(this.log.setup);
  }

  saveRecords(): void {
    const { state, setup } = this.log;
    const { list, stage, rules, won } = this;
    if (peopleOf(this.seating.playing).length === 0) return;
    const key = recordKey(rules, list);
    if (won && stage && state.plan) keepMedals(this.needs.records, stageKey(rules, stage), medalsOf(state));
    this.needs.records.earn({
      highScores: { [key]: this.score },
      furthestStages: { [key]: won ? Math.min(state.stageNumber + 1, list.stages.length) : 1 },
      stageScores: won && stage ? { [stageKey(rules, stage)]: this.bestScoreSince(setup.players) } : {},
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
      details: { party: this.party, rules: this.rules, pack: (this.savedPack ??= savedPackOf(this.list)) },
    };
  }

  private get won(): boolean {
    return this.log.state.outcome === "won" && !this.leftToBot;
  }

  private afresh(setup: TankSetup): TankRun {
    const { needs, party, list } = this;
    const fresh = retrySetup(setupForSeats(setup, party.length, list.stages), needs.newSeed());
    return new TankRun(needs, this.log.another(seated(fresh, party)), this);
  }

  /** The most that a person has added to what they brought. A bot's score sets no record. */
  private bestScoreSince(brought: readonly Carried[]): number {
    const { state } = this.log;
    const added = state.players.map(({ score }, seat) =>
      isBot(state, seat) ? 0 : score - (brought[seat]?.score ?? 0),
    );
    return Math.max(...added);
  }
}
