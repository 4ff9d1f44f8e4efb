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
import { type Party, seatCountOf, seated } from "./party.ts";
import {
  endsRound,
  isLeftToBots,
  leadsOn,
  nextSetup,
  restartAfter,
  retrySetup,
  setupForSeats,
  stageAt,
  withNewcomers,
} from "./progress.ts";
import { type RunOptions, type SavedOptions, savedPackOf } from "./run-options.ts";
import { hasPlayed, LocalSeating, type Seating } from "./seating.ts";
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

  constructor(
    needs: TankRunNeeds,
    seating: Seating,
    { rules, list }: Pick<RunOptions, "rules" | "list">,
    highScore = highScoreOf(needs.records, rules, list),
  ) {
    this.needs = needs;
    this.log = seating.log;
    this.rules = rules;
    this.list = list;
    this.highScore = highScore;
    this.seating = seating;
    this.runner = seating.runner;
    this.screens = needs.screensOf(this);
  }

  static start(needs: TankRunNeeds, choices: Choices): TankRun {
    const { party, rules, difficulty, stage = 1, list = CAMPAIGN_LIST } = choices;
    const options = { stage, rules, difficulty, players: seatCountOf(party), seed: needs.newSeed() };
    const log = new MatchLog(tankRecording, seated(tankSetup(options, list.stages), party));
    return new TankRun(needs, new LocalSeating(needs, log, party), { rules, list });
  }

  get party(): Party {
    return this.seating.drivers.party;
  }

  get score(): number {
    return this.bestScoreSince();
  }

  get stage(): Stage | undefined {
    return stageAt(this.log.state.stageNumber, this.list.stages);
  }

  get leftToBot(): boolean {
    return isLeftToBots(this.log.state, this.seating.playing);
  }

  get goesOn(): boolean {
    return leadsOn(this.log.state, this.list.stages);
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
    const restart = restartAfter(log.setup, log.state, this.seating.playing, list.stages);
    if (restart) return this.afresh(restart);
    const setup = this.forParty(nextSetup(log.setup, log.state, needs.newSeed(), list.stages));
    this.seating.begin?.(this.upgrade?.(setup) ?? setup);
    this.upgrade = undefined;
    return this;
  }

  /** Goes on to a stage with all who have joined. Before a stage's first tick, it takes that stage's place. */
  begin(setup: TankSetup): void {
    this.seating.begin?.(this.forParty(setup));
  }

  again(): Run {
    return this.afresh(this.log.setup);
  }

  saveRecords(): void {
    const { state, setup } = this.log;
    const { list, stage, rules, won } = this;
    if (this.seating.ownSeats.length === 0) return;
    const key = recordKey(rules, list);
    if (won && stage && state.plan && hasPlayed(this.seating))
      keepMedals(this.needs.records, stageKey(rules, stage), medalsOf(state));
    this.needs.records.earn({
      highScores: { [key]: this.score },
      furthestStages: { [key]: won ? Math.min(state.stageNumber + 1, list.stages.length) : 1 },
      stageScores: won && stage ? { [stageKey(rules, stage)]: this.bestScoreSince(setup.players) } : {},
    });
  }

  continuation(): Continuation {
    const { setup, state } = this.log;
    const continues = this.won && this.goesOn;
    const coming = continues ? nextSetup(setup, state, setup.seed, this.list.stages) : setup;
    return {
      // A match plays on for a moment after it is lost.
      finished: state.outcome === "playing" ? state.ending?.outcome === "lost" : !continues,
      place: placeOfStage(coming),
      details: { party: this.party, rules: this.rules, pack: (this.savedPack ??= savedPackOf(this.list)) },
    };
  }

  private get won(): boolean {
    return this.log.state.outcome === "won" && !this.leftToBot;
  }

  private forParty(setup: TankSetup): TankSetup {
    const { party, log, list } = this;
    const isNew = (seat: number): boolean => isBot(log.state, seat) && party[seat] !== "bot";
    return setupForSeats(withNewcomers(setup, isNew), party.length, list.stages);
  }

  private afresh(setup: TankSetup): TankRun {
    const { needs, party, list } = this;
    const fresh = retrySetup(setupForSeats(setup, party.length, list.stages), needs.newSeed());
    return new TankRun(needs, new LocalSeating(needs, this.log.another(seated(fresh, party)), party), this);
  }

  /** The most that a person here has added to what they brought, or else in the whole run. A bot's score sets no record. */
  private bestScoreSince(brought?: readonly Carried[]): number {
    const { log, seating } = this;
    const added = log.state.players.map(({ score }, seat) => {
      const standIn = seating.standInWorkIn?.(seat);
      const before = brought ? brought[seat]?.score : standIn?.earlierScore;
      return seating.ownSeats.includes(seat) ? score - (before ?? 0) - (standIn?.score ?? 0) : 0;
    });
    return Math.max(...added);
  }
}
