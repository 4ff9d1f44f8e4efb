import { batch, signal } from "@preact/signals";
import type { OnlineRun } from "../../engine/game/online-game.ts";
import type { Phase } from "../../engine/game/run.ts";
import type { SharedMatch } from "../../engine/net/shared-match.ts";
import { type ActiveRun, isLive } from "../navigation/screen.ts";
import { COMMENTARY_TICKS } from "../play/play.ts";
import type { OnlineNeeds } from "./needs.ts";
import { RoomSaver } from "./room-saver.ts";
import type { RoomVisit } from "./room-visit.ts";

type Needs = Pick<
  OnlineNeeds,
  "navigation" | "play" | "recorder" | "saver" | "savedRuns" | "preferences" | "input" | "speaker"
>;

/** There is a new one for each match, and whenever the server has sent the state again. */
export interface RoomRun extends ActiveRun {
  readonly run: OnlineRun;
  readonly match: SharedMatch;
}

/** Follows a room's matches through their phases. Only the player's own menu is decided here. */
export class RoomPlay {
  /** None in the lobby. */
  readonly shown = signal<
    { readonly kind: "run"; readonly active: RoomRun; readonly phase: Phase } | undefined
  >(undefined);
  readonly isMenuOpen = signal(false);
  readonly saver: RoomSaver;
  private readonly needs: Needs;
  private readonly visit: RoomVisit;
  /** The latest start of the clock that has been reached. A new estimate of the server's time must not undo it. */
  private reachedMs = -Infinity;
  private wasPausedForAll = false;
  private commentaryTick = 0;

  constructor(needs: Needs, visit: RoomVisit) {
    this.needs = needs;
    this.visit = visit;
    this.saver = new RoomSaver(needs, () => visit.client.ownSeats.peek().length > 0);
  }

  /** Call it after each frame, and whenever the room has changed. */
  update(): void {
    const before = this.shown.peek();
    const active = this.activeAfter(before?.active);
    if (!active) {
      this.isMenuOpen.value = false;
      this.shown.value = undefined;
      return;
    }
    const phaseBefore = before?.active.match.id === active.match.id ? before.phase : undefined;
    // A pause for all takes the place of one's own menu, so that nobody is left in it when play goes on.
    const isPausedForAll = this.visit.client.view.peek()?.clock?.speed === 0;
    if (isPausedForAll !== this.wasPausedForAll) this.isMenuOpen.value = false;
    this.wasPausedForAll = isPausedForAll;
    const phase = this.phaseOf(active, phaseBefore);
    const { run } = active;
    run.log.noteCamera(this.needs.preferences.values.camera === "tilted");
    if (phase === "result" && phaseBefore !== "result") this.saver.save(active);
    else this.saver.saveIfDue(active);
    if (phase !== phaseBefore || run.log.state.tick >= this.commentaryTick) this.comment(run);
    if (active === before?.active && phase === before.phase) return;
    if (phase !== phaseBefore) this.beginPhase(run, phase, phaseBefore);
    batch(() => {
      if (phase === "result") this.isMenuOpen.value = false;
      this.shown.value = { kind: "run", active, phase };
    });
  }

  voteNext(choice?: string): void {
    const match = this.shown.peek()?.active.match;
    if (match) this.visit.client.send(["voteNext", { match: match.id, choice }]);
  }

  /** Whether a recording stands in the way of leaving its run. It is never thrown away, so its dialog opens first. */
  awaitsRecording(): boolean {
    const { recorder } = this.needs;
    if (recorder.clock.peek() === undefined) return false;
    if (this.needs.navigation.top) return true;
    recorder.clip();
    return false;
  }

  private activeAfter(active: RoomRun | undefined): RoomRun | undefined {
    const { client } = this.visit;
    const match = client.match.peek();
    if (match === active?.match) return active;
    if (active && match?.run !== active.match.run) {
      if (this.awaitsRecording()) return active;
      this.saver.saveReplay(active);
    }
    const chosen = this.visit.chosen.peek();
    if (!match || !chosen) return undefined;
    const run = chosen.game.runOf({
      ...{ match, client },
      settings: chosen.settings,
      nameOf: (member) => this.visit.nameOf(member),
      voteNext: (choice) => this.voteNext(choice),
    });
    // The id is the same after a reload and in another tab, so that a run has one replay.
    const next = { run, match, id: `room-${client.connection.code}-${match.run}` };
    this.saver.takeBackKept(next);
    return next;
  }

  private phaseOf({ run }: RoomRun, before: Phase | undefined): Phase {
    const { client } = this.visit;
    const clock = client.view.peek()?.clock;
    if (run.runner.outcome !== "playing") return "result";
    if (!clock) return before ?? "ready";
    if (this.isMenuOpen.peek() || clock.speed === 0) return "paused";
    if (client.serverMs >= clock.atMs) this.reachedMs = clock.atMs;
    if (this.reachedMs >= clock.atMs) return "play";
    const opens = before === "curtain" || (before === undefined && run.log.state.tick === 0);
    return opens && run.screens?.Curtain ? "curtain" : "ready";
  }

  private beginPhase(run: OnlineRun, phase: Phase, before: Phase | undefined): void {
    const { input, speaker, navigation } = this.needs;
    if (isLive(phase)) input.held.forgetPresses();
    if (isLive(phase) && before === "paused") run.onResume?.();
    const sounds: Partial<Record<Phase, string>> = {
      curtain: "start",
      paused: before && "pause",
      result: phase === "result" && before ? run.result?.().sound : undefined,
    };
    const name = sounds[phase];
    if (name && navigation.screen.peek().kind === "room") speaker.play({ name, pan: 0 });
  }

  private comment(run: OnlineRun): void {
    this.commentaryTick = run.log.state.tick + COMMENTARY_TICKS;
    this.needs.play.comment(run);
  }
}
