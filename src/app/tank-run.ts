import { computed } from "@preact/signals";
import type { Feed } from "../core/feed.ts";
import { type Action, isFire, wayOf } from "../platform/bindings.ts";
import { Recorder } from "../replays/recorder.ts";
import { createBot } from "../tanks/bot/bot.ts";
import { createControls, layoutOf } from "../tanks/controls.ts";
import { tankGame } from "../tanks/game.ts";
import { endsRound, hasSecondRound, nextSetup, retrySetup } from "../tanks/progress.ts";
import { tankSetup } from "../tanks/setup.ts";
import type { TankEvent } from "../tanks/sim/events.ts";
import type { RuleSetName } from "../tanks/sim/rules.ts";
import type { PlayerInput, TankSetup, TankState } from "../tanks/sim/state.ts";
import { CAMPAIGN } from "../tanks/stages/campaign.ts";
import { t } from "../words/words.ts";
import type { Run } from "./run.ts";
import type { Party, Records } from "./saves.ts";
import { isLive, type Screen } from "./screen.ts";
import { newRunId, randomSeed } from "./seed.ts";
import type { Services } from "./services.ts";

export type TankRecorder = Recorder<TankSetup, TankState, readonly PlayerInput[], TankEvent>;

/** Quick enough to help, and slow enough to leave the player something to do. */
const TEAMMATE_REACTION_TICKS = 12;
const FIRST_HIGH_SCORES: Record<RuleSetName, number> = { standard: 0, arcade: 20_000 };

export function highScoreOf({ highScores }: Records, rules: RuleSetName): number {
  return Math.max(highScores[rules] ?? 0, FIRST_HIGH_SCORES[rules]);
}

/** The campaign, stage after stage. */
export class TankRun implements Run {
  readonly id: string;
  readonly game = tankGame;
  readonly recorder: TankRecorder;
  readonly party: Party;
  /** As it stood when this run began. */
  readonly highScore: number;
  feed: Feed;
  private readonly services: Services;

  constructor(services: Services, recorder: TankRecorder, party: Party, id = newRunId()) {
    this.id = id;
    this.services = services;
    this.recorder = recorder;
    this.party = party;
    this.highScore = highScoreOf(services.saves.records, party.rules);
    this.feed = this.createFeed();
  }

  static start(services: Services, stage: number): TankRun {
    const { rules, crew, difficulty } = services.settings.values;
    const setup = tankSetup({
      stage,
      rules,
      difficulty,
      players: crew === "one" ? 1 : 2,
      seed: randomSeed(services.address),
    });
    return new TankRun(services, new Recorder(tankGame.rules, setup), { rules, crew });
  }

  /** The best of a person's. The bot's score sets no record, and nor does practice. */
  get score(): number {
    const people = this.recorder.state.players.slice(0, this.party.crew === "two" ? 2 : 1);
    return this.recorder.practice ? 0 : Math.max(...people.map(({ score }) => score));
  }

  /** Whether a win here leads on to another stage. */
  get goesOn(): boolean {
    const { stageNumber, rules } = this.recorder.state;
    return !endsRound(stageNumber) || hasSecondRound(rules);
  }

  commentary(): string {
    const { stageNumber, players, outcome } = this.recorder.state;
    const lives = players.map(
      ({ lives }, seat) => (players.length > 1 ? `${t.tanks.player(seat)} ` : "") + t.common.lives(lives),
    );
    const end = outcome === "playing" ? [] : t.replays.outcomes[outcome];
    return [t.common.stage(stageNumber), ...lives].concat(end).join(t.common.comma);
  }

  onAction(action: Action, _repeat: boolean, screen: Screen): boolean {
    return isLive(screen) && (isFire(action) || wayOf(action) !== undefined);
  }

  opening(): Screen {
    return { name: "curtain", stage: this.recorder.state.stageNumber };
  }

  result(): Screen {
    const { outcome, stageNumber } = this.recorder.state;
    return { name: outcome === "lost" ? "gameOver" : endsRound(stageNumber) ? "victory" : "cleared" };
  }

  next(): Run {
    if (!this.goesOn) return TankRun.start(this.services, 1);
    const { recorder } = this;
    recorder.begin(nextSetup(recorder.setup, recorder.state, randomSeed(this.services.address)));
    this.feed = this.createFeed();
    return this;
  }

  again(): Run {
    const recorder = new Recorder(
      tankGame.rules,
      retrySetup(this.recorder.setup, randomSeed(this.services.address)),
    );
    recorder.practice = this.recorder.practice;
    return new TankRun(this.services, recorder, this.party);
  }

  save(): void {
    const { practice, position, state } = this.recorder;
    if (practice || position === 0) return;
    const { saves } = this.services;
    const { rules } = this.party;
    const furthest = state.outcome === "won" ? Math.min(state.stageNumber + 1, CAMPAIGN.length) : 1;
    saves.earn({ highScores: { [rules]: this.score }, furthestStages: { [rules]: furthest } });
    const over = state.outcome === "lost" || (state.outcome === "won" && !this.goesOn);
    if (over) saves.endUnderWay("tanks", this);
    else saves.keepUnderWay("tanks", this, this.party);
  }

  /** One for each stage, since the bot remembers what it has seen. */
  private createFeed(): Feed {
    const {
      recorder,
      party: { crew },
    } = this;
    const { buttons, settings } = this.services;
    const person = (...seats: (0 | 1)[]): (() => PlayerInput) => {
      const layout = computed(() => layoutOf(settings.bindings, seats));
      const read = createControls(buttons);
      return () => read(layout.value);
    };
    const drivers: ((state: TankState) => PlayerInput)[] =
      crew === "two" ? [person(0), person(1)] : [person(0, 1)];
    if (crew === "bot") drivers.push(createBot({ seat: 1, reactionTicks: TEAMMATE_REACTION_TICKS }));

    const { state } = recorder;
    return {
      state,
      step: () => {
        const events = recorder.step(drivers.map((drive) => drive(state)));
        for (const event of events) this.rumbleFor(event);
        return events;
      },
    };
  }

  private rumbleFor(event: TankEvent): void {
    const { gamepads, settings } = this.services;
    if (!settings.values.shake) return;
    if (event.type === "baseRuined") gamepads.rumble(undefined, 1, 600);
    if (event.type !== "tankDestroyed") return;
    const seat = this.recorder.state.players.findIndex(({ tankId }) => tankId === event.tank);
    if (seat < 0) gamepads.rumble(undefined, 0.25, 70);
    else if (this.party.crew === "two") gamepads.rumble(seat, 0.9, 350);
    else if (seat === 0) gamepads.rumble(undefined, 0.9, 350);
  }
}
