import { effect, signal } from "@preact/signals";
import type { Speaker } from "../../engine/audio/speaker.ts";
import { newId } from "../../engine/browser/random-ids.ts";
import type { Display } from "../../engine/display/display.ts";
import type { Game } from "../../engine/game/game.ts";
import type { RunStarter } from "../../engine/game/host.ts";
import type { Phase, Run } from "../../engine/game/run.ts";
import type { HeldButtons } from "../../engine/input/held-buttons.ts";
import { readReplay } from "../../engine/replay/format.ts";
import type { Job } from "../../engine/runner/job.ts";
import type { SavedRuns } from "../../engine/saves/saved-runs.ts";
import { halted } from "../errors/errors.ts";
import type { GameList } from "../game-list.ts";
import type { Navigation } from "../navigation/navigation.tsx";
import { type ActiveRun, activeRunOf, isLive, type Link, phaseOf, roomOf } from "../navigation/screen.ts";
import type { Preferences } from "../settings/preferences.ts";
import { t } from "../words/index.ts";
import type { RunSaver } from "./run-saver.ts";

/** How long the curtain and "Get ready" last. */
const LEAD_IN_MS = 1600;
/** Nobody hears a screen reader sooner, and wording it for every frame would be waste. */
export const COMMENTARY_TICKS = 15;

interface Needs {
  readonly navigation: Navigation;
  readonly games: GameList;
  readonly savedRuns: SavedRuns;
  readonly saver: RunSaver;
  readonly preferences: Preferences;
  readonly display: Pick<Display, "afterEachFrame">;
  readonly speaker: Pick<Speaker, "play">;
  readonly held: HeldButtons;
}

type StartOptions = Partial<Omit<ActiveRun, "run">> & { readonly phase?: Phase };

/** Takes a run through its phases. Every run begins in `start`, and ends there or in `leave`. */
export class Play implements RunStarter {
  /** How the match stands, for screen readers. */
  readonly commentary = signal("");
  private readonly needs: Needs;
  private commentaryTick = 0;

  constructor(needs: Needs) {
    this.needs = needs;
    const { navigation, preferences, display } = needs;
    display.afterEachFrame(() => this.afterFrame());
    halted.subscribe((isHalted) => isHalted && this.pause());
    effect(() => {
      const screen = navigation.screen.value;
      if (screen.kind === "run" && isLive(screen.phase))
        screen.active.run.log.noteCamera(preferences.values.camera === "tilted");
    });
    effect(() => {
      const screen = navigation.screen.value;
      if (screen.kind !== "run" || (screen.phase !== "curtain" && screen.phase !== "ready")) return undefined;
      const curtainMs = screen.phase === "curtain" ? screen.active.run.screens?.curtainMs?.() : undefined;
      const timer = setTimeout(() => this.resume(), curtainMs ?? LEAD_IN_MS);
      return () => clearTimeout(timer);
    });
  }

  /** A room takes its own runs through their phases, so those are never this. */
  get active(): ActiveRun | undefined {
    const screen = this.needs.navigation.screen.value;
    return roomOf(screen) ? undefined : activeRunOf(screen);
  }

  start(run: Run | Promise<Run>, options: StartOptions = {}): void {
    const { id = newId(), phase, ...origin } = options;
    const room = roomOf(this.needs.navigation.screen.value);
    const begin = (next: Run): void =>
      this.endPresentRun(() => this.enter({ run: next, id, ...origin }, phase));
    if (run instanceof Promise)
      this.needs.navigation.whenLoaded(t.play.theGame, run, (loaded) => this.start(loaded, options));
    else if (room) room.askToLeave(() => begin(run));
    else begin(run);
  }

  leave({ to = this.active?.returnTo, then }: Parameters<RunStarter["leave"]>[0] = {}): void {
    this.endPresentRun(() => {
      const { active } = this;
      active?.returnTo?.onTested?.(active.run);
      // A new screen each time, so that the menu's focus starts afresh, on Continue.
      this.needs.navigation.show(to ? { kind: "editor", editor: to } : { kind: "menu" });
      this.needs.saver.tidy();
      then?.();
    });
  }

  /** Loads a game, and starts one of its stages. */
  startGame(game: Game, stage?: number, link?: Link): void {
    this.needs.navigation.whenLoaded(
      game.titleInSentence?.() ?? game.title(),
      game.load().then((loaded) => loaded.newRun(stage)),
      (run) => this.start(run, { link }),
    );
  }

  /** It comes back paused, so that the player can look round first. A won stage leads on to the next. */
  continue(id: string, link?: Link): void {
    this.needs.navigation.whenLoaded(
      t.play.theSavedGame,
      (job) => this.restore(id, job),
      (run) => {
        this.needs.saver.saveReplay({ id, run });
        const next = run.runner.outcome === "won" && !run.awaitsChoice ? run.next?.() : undefined;
        if (next) this.start(next, { id: next === run ? id : undefined, link, phase: link && "paused" });
        else this.start(run, { id, link, phase: run.awaitsChoice ? "result" : "paused" });
      },
    );
  }

  goBack(load: (job: Job) => Promise<Run>): void {
    const returnTo = this.active?.returnTo;
    this.needs.navigation.whenLoaded(t.play.theGame, load, (run) =>
      this.start(run, { returnTo, phase: "paused" }),
    );
  }

  retry(): void {
    const { active } = this;
    if (!active) return;
    const retry = { ...active, run: active.run.again(), id: newId() };
    this.endPresentRun(() => {
      this.needs.saver.saveRetry(active, retry);
      this.enter(retry);
    });
  }

  next(): void {
    const { active } = this;
    // Somebody may have joined on the result.
    this.save();
    const next = active?.run.next?.();
    if (!active || !next) return;
    if (next === active.run) this.enter({ ...active });
    else this.start(next, { returnTo: active.returnTo, link: active.link });
  }

  resume(): void {
    const { active } = this;
    if (!active) return;
    this.needs.held.forgetPresses();
    active.run.onResume?.();
    this.showPhase(active, "play");
  }

  /** Stops whatever runs. The tab may be closing, so the run is stored too. */
  pause(): void {
    const screen = this.needs.navigation.screen.value;
    if (screen.kind === "replay") screen.viewer.playing.value = false;
    this.save();
    if (screen.kind === "run" && isLive(screen.phase)) this.showPhase(screen.active, "paused", "pause");
  }

  togglePause(): void {
    const screen = this.needs.navigation.screen.value;
    if (screen.kind === "room") screen.togglePause();
    else if (phaseOf(screen) === "paused") this.resume();
    else this.pause();
  }

  comment(run: Run): void {
    const { simulation, state } = run.log;
    this.commentaryTick = state.tick + COMMENTARY_TICKS;
    this.commentary.value =
      run.commentary?.() ??
      this.needs.games.require(simulation.name).describeStanding(simulation.standingOf(state));
  }

  private async restore(id: string, job: Job): Promise<Run> {
    const { savedRuns } = this.needs;
    // Another tab may have taken it further, or ended it.
    await savedRuns.refresh();
    const saved = savedRuns.find(id);
    if (!saved) throw new Error(t.savedGames.gone);
    const { loaded, replay } = await this.needs.games.openReplay(readReplay(saved.replay), job);
    return loaded.resumeRun(replay.logUpTo(replay.length), saved);
  }

  private endPresentRun(then: () => void): void {
    this.needs.navigation.whenFreeToLeave(() => {
      this.save();
      then();
    });
  }

  private save(): void {
    const { active } = this;
    if (active) this.needs.saver.save(active);
  }

  /** Shows a run, or its next stage. */
  private enter(active: ActiveRun, phase = openingOf(active)): void {
    // An order may be given in a pause, where no frame comes to save it.
    if (active.run !== this.active?.run) active.run.runner.listen({ onOrder: () => this.save() });
    this.needs.saver.begin(active);
    this.needs.held.forgetPresses();
    this.comment(active.run);
    this.showPhase(active, phase, phase === "curtain" ? "start" : undefined);
  }

  private showPhase(active: ActiveRun, phase: Phase, sound?: string): void {
    const { navigation, speaker } = this.needs;
    navigation.show({ kind: "run", active, phase: isLive(phase) && halted.peek() ? "paused" : phase });
    if (sound) speaker.play({ name: sound, pan: 0 });
  }

  private afterFrame(): void {
    const screen = this.needs.navigation.screen.value;
    if (screen.kind !== "run" || screen.phase !== "play") return;
    const { active } = screen;
    this.needs.saver.saveIfDue(active);
    const { run } = active;
    const over = run.runner.outcome !== "playing";
    const stops = over || run.wantsPause?.();
    if (stops || run.runner.state.tick >= this.commentaryTick) this.comment(run);
    if (!stops) return;
    this.save();
    this.showPhase(active, over ? "result" : "paused", over ? run.result?.().sound : undefined);
  }
}

function openingOf({ run, returnTo }: ActiveRun): Phase {
  if (run.wantsPause?.()) return "paused";
  return run.screens?.Curtain && !returnTo ? "curtain" : "play";
}
