import { effect, signal } from "@preact/signals";
import { liveFeed } from "../core/feed.ts";
import type { Buttons } from "../platform/buttons.ts";
import type { Speaker } from "../platform/sound/speaker.ts";
import type { Theatre } from "../platform/theatre.ts";
import { createControls } from "../tanks/controls.ts";
import { demoFeed } from "../tanks/demo.ts";
import { tankGame } from "../tanks/game.ts";
import { tankSetup } from "../tanks/setup.ts";
import { isBaseRuined } from "../tanks/sim/hits.ts";
import type { TankState } from "../tanks/sim/state.ts";
import { CAMPAIGN } from "../tanks/stages/campaign.ts";
import { addToTally, emptyTally, type Tally } from "../tanks/tally.ts";
import type { Address } from "./address.ts";
import type { Notices } from "./notices.ts";
import { type Screen, showsDemo, stagingOf } from "./screen.ts";
import type { Settings } from "./settings.ts";

const CURTAIN_MS = 1600;

export interface Services {
  readonly theatre: Theatre;
  readonly speaker: Speaker;
  readonly buttons: Buttons;
  readonly settings: Settings;
  readonly notices: Notices;
  readonly address: Address;
}

/** Which screen shows, and what leads from one to the next. */
export class App {
  readonly screen = signal<Screen>({ name: "menu" });
  readonly services: Services;
  private match: { state: TankState; tally: Tally } | undefined;
  private curtainTimer: number | undefined;

  constructor(services: Services) {
    this.services = services;
    const { theatre, speaker, settings, address } = services;
    const calm = matchMedia("(prefers-reduced-motion: reduce)");
    effect(() => speaker.setVolume(settings.values.volume, settings.values.muted));
    effect(() => theatre.stage(stagingOf(this.screen.value, settings.values.camera, !calm.matches)));
    theatre.onFrame = () => this.showOutcome();
    if (address.game) this.start();
    else this.toMenu();
  }

  toMenu(): void {
    this.services.speaker.hush();
    this.match = undefined;
    this.show({ name: "menu" });
    this.services.theatre.present(tankGame, demoFeed(randomSeed()));
  }

  start(): void {
    this.startStage(this.services.address.stage ?? 1, 0);
  }

  startStage(stage: number, score: number): void {
    const { theatre, speaker, buttons, settings, address } = this.services;
    const seed = address.seed ?? randomSeed();
    const setup = tankSetup({ stage, seed, difficulty: settings.values.difficulty }, [score]);
    const controls = createControls(buttons);
    const feed = liveFeed(tankGame.simulation, setup, () => [controls()]);
    const tally = emptyTally();
    this.match = { state: feed.state, tally };

    speaker.hush();
    this.show({ name: "curtain", stage });
    theatre.present(tankGame, {
      state: feed.state,
      step() {
        const events = feed.step();
        addToTally(tally, events);
        return events;
      },
    });
    this.sound("start");
    this.curtainTimer = window.setTimeout(() => this.play(), CURTAIN_MS);
  }

  retry(): void {
    if (this.match) this.startStage(this.match.state.stageNumber, 0);
  }

  play(): void {
    this.services.buttons.forgetPresses();
    this.show({ name: "play" });
  }

  pause(): void {
    const { name } = this.screen.value;
    if (name !== "play" && name !== "curtain") return;
    this.show({ name: "paused" });
    this.sound("pause");
  }

  togglePause(): void {
    if (this.screen.value.name === "paused") this.play();
    else this.pause();
  }

  openHelp(): void {
    this.show({ name: "help", back: showsDemo(this.screen.value) ? "menu" : "paused" });
  }

  closeHelp(): void {
    const screen = this.screen.value;
    if (screen.name === "help") this.show({ name: screen.back });
  }

  switchCamera(): void {
    const { settings } = this.services;
    settings.change({ camera: settings.values.camera === "classic" ? "tilted" : "classic" });
  }

  toggleMute(): void {
    const { settings } = this.services;
    settings.change({ muted: !settings.values.muted });
  }

  /** Browsers let a page close only some windows. In the others, the goodbye screen stays. */
  exit(): void {
    this.show({ name: "goodbye" });
    this.services.speaker.hush();
    if (document.fullscreenElement) void document.exitFullscreen();
    window.close();
  }

  sound(name: string): void {
    this.services.speaker.play({ name, pan: 0 });
  }

  snapshot(): unknown {
    return {
      screen: this.screen.value.name,
      camera: this.services.settings.values.camera,
      match: this.match ? tankGame.snapshot(this.match.state) : null,
    };
  }

  private show(screen: Screen): void {
    clearTimeout(this.curtainTimer);
    this.screen.value = screen;
    this.services.speaker.holdOneShots(screen.name === "paused" || screen.name === "help");
  }

  private showOutcome(): void {
    if (this.screen.value.name !== "play" || !this.match || this.match.state.outcome === "playing") return;
    const { state, tally } = this.match;
    const score = state.players[0]?.score ?? 0;
    const result = { stage: state.stageNumber, score, tally, baseRuined: isBaseRuined(state) };
    const name =
      state.outcome === "lost" ? "gameOver" : state.stageNumber < CAMPAIGN.length ? "cleared" : "victory";
    this.show({ name, result });
    this.sound({ gameOver: "game-over", cleared: "win", victory: "victory" }[name]);
  }
}

function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}
