import { signal } from "@preact/signals";
import type { GameHost } from "../../../engine/game/host.ts";
import type { Continuation, Run, RunScreens } from "../../../engine/game/run.ts";
import type { MatchLog } from "../../../engine/runner/match-log.ts";
import { Runner } from "../../../engine/runner/runner.ts";
import { earnRecords } from "../campaign/records.ts";
import { defencePresentation } from "../presentation.ts";
import type { DefenceTypes } from "../recording.ts";
import { hasNextMap, nextMapSetup } from "../setup.ts";
import type { DefenceEvent } from "../sim/events.ts";
import { POWER_NAMES } from "../sim/powers/table.ts";
import { cooldownOf } from "../sim/powers/use-power.ts";
import { type Command, type DefenceState, isJammed } from "../sim/state.ts";
import { t } from "../words/index.ts";
import { Introductions } from "./introductions.ts";
import { noteTipsSeen, type Tip, tipsFor } from "./tips.ts";
import { TowerControls } from "./tower-controls.ts";

export interface DefenceRunNeeds extends Pick<GameHost, "records" | "display" | "gamepads" | "newSeed"> {
  readonly screensOf: (run: DefenceRun) => RunScreens;
}

const SPEEDS = [1, 2, 4, 8];
/** The countdown to a wave or a power is shown afresh this often. */
const COUNTDOWN_TICKS = 15;

/** One map, from its first wave to its outcome. */
export class DefenceRun implements Run {
  readonly presentation = defencePresentation;
  readonly log: MatchLog<DefenceTypes>;
  readonly runner: Runner<DefenceTypes>;
  readonly screens: RunScreens;
  readonly controls: TowerControls;
  readonly introductions: Introductions;
  readonly speed = signal(1);
  /** False for someone who watches a room. */
  readonly mayOrder: boolean = true;
  /** Changes whenever what the controls show does. */
  readonly revision = signal("");
  /** The tip that this pause is for. */
  tip: Tip | undefined;
  tipsLeft: Tip[];
  private readonly needs: DefenceRunNeeds;
  private isUntouched = true;
  /** The towers as the controls show them. Only an order changes that. */
  private towersKey = "";

  /** No seat steers here. The player gives the runner orders. */
  constructor(needs: DefenceRunNeeds, log: MatchLog<DefenceTypes>, runner = Runner.logging(log, [])) {
    this.needs = needs;
    this.log = log;
    this.runner = runner;
    this.runner.listen({
      onTick: (_state, events) => {
        if (events.some(({ type }) => type === "leaked")) needs.gamepads.rumble(undefined, 0.7, 250);
        this.sayRefusal(events);
        this.introductions.observe(this.state, events);
        this.revise();
      },
      onOrder: (_state, events) => {
        this.isUntouched = false;
        this.sayRefusal(events);
        this.introductions.observe(this.state, events);
        this.reviseTowers();
      },
      onCorrect: () => this.reviseTowers(),
      onBegin: () => this.reviseTowers(),
    });
    this.controls = new TowerControls(this, needs.display);
    this.tipsLeft = log.position === 0 ? tipsFor(log.setup, needs.records) : [];
    this.introductions = new Introductions(needs.records, this.tipsLeft.length > 0);
    this.screens = needs.screensOf(this);
  }

  get state(): DefenceState {
    return this.runner.state;
  }

  /** Whether a win leads to another map. */
  get hasNext(): boolean {
    return hasNextMap(this.log.setup);
  }

  /** What the speed button says. */
  get shownSpeed(): number {
    return this.speed.value;
  }

  order(command: Command): void {
    this.controls.say("");
    this.runner.order(command);
  }

  cycleSpeed(): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + 1] ?? 1;
  }

  commentary(): string {
    const { wave, lives, outcome } = this.log.state;
    const end = outcome === "playing" ? [] : t.common.outcomes[outcome];
    return [t.listing.wave(Math.max(1, wave)), t.common.lives(lives)].concat(end).join(t.common.comma);
  }

  wantsPause(): boolean {
    const due = this.tipsLeft.findIndex(({ isDue }) => isDue(this.state));
    this.tip = this.tipsLeft.splice(0, due + 1).at(-1);
    return this.tip !== undefined;
  }

  onResume(): void {
    if (this.tip && this.tipsLeft.length === 0) noteTipsSeen(this.needs.records);
    this.tip = undefined;
  }

  result(): { name: string; sound: string } {
    const { outcome } = this.runner;
    return { name: outcome, sound: `defence-${outcome}` };
  }

  next(): Run {
    return new DefenceRun(this.needs, this.log.another(nextMapSetup(this.log.setup, this.needs.newSeed())));
  }

  again(): DefenceRun {
    return new DefenceRun(this.needs, this.log.another({ ...this.log.setup, seed: this.needs.newSeed() }));
  }

  saveRecords(): void {
    earnRecords(this.needs.records, this.log.state);
  }

  continuation(): Continuation {
    return { finished: this.log.state.outcome !== "playing", untouched: this.isUntouched };
  }

  /** In a room a refusal can come a moment after its order. */
  private sayRefusal(events: readonly DefenceEvent[]): void {
    const refusal = events.find((event) => event.type === "refused");
    if (refusal) this.controls.say(t.defence.refusals[refusal.reason]);
  }

  private reviseTowers(): void {
    this.towersKey = this.state.towers
      .map(({ slot, kind, level, aim, specialist }) => [slot, specialist ?? kind, level, aim])
      .join();
    this.controls.closeStaleMode();
    this.revise();
  }

  private revise(): void {
    const { state } = this;
    const { money, wave, breakTicks } = state;
    const countdowns = [breakTicks, ...POWER_NAMES.map((power) => cooldownOf(state, power))].map((ticks) =>
      ticks === null ? "" : Math.ceil(ticks / COUNTDOWN_TICKS),
    );
    const jammed = state.towers.filter((tower) => isJammed(state, tower)).map(({ slot }) => slot);
    this.revision.value = [this.towersKey, money, wave, countdowns, jammed].join(" ");
  }
}
