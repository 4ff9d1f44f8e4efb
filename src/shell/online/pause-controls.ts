import type { Device } from "../../engine/input/context.ts";
import { pauseVoteOf } from "./pause-vote.ts";
import type { RoomPlay } from "./room-play.ts";
import type { RoomVisit } from "./room-visit.ts";

/** How long a vote stands once its voter plays on. It would otherwise carry much later, as soon as someone is away. */
const VOTE_STANDS_MS = 10_000;

/** What the pause key, Resume and Back mean in a room's match: the player's own menu, or a vote. */
export class PauseControls {
  private readonly visit: RoomVisit;
  private readonly play: Pick<RoomPlay, "shown" | "isMenuOpen">;
  private voteLapsesAtMs: number | undefined;

  constructor(visit: RoomVisit, play: PauseControls["play"]) {
    this.visit = visit;
    this.play = play;
  }

  /** A game's own pause screen is for a match that stands still. The room's menu then opens over it. */
  get hasGamesScreen(): boolean {
    return this.play.shown.value?.active.run.screens?.Pause !== undefined;
  }

  /** The pause key. It joins a vote that someone else has opened. */
  toggle(): void {
    const phase = this.play.shown.value?.phase;
    const { inFavour, mayVote, hasVoted, toggle } = pauseVoteOf(this.visit);
    if (!phase || phase === "result") return;
    if (phase === "paused") this.resume();
    else if (inFavour.length > 0 && mayVote && !hasVoted) toggle();
    else this.openMenu();
  }

  /** Back never votes for a pause. A pad's Back may be its fire button, so it opens nothing. Returns whether it acted. */
  back(device: Device): boolean {
    if (this.play.shown.value?.phase === "paused") this.resume();
    else if (device === "pad") return false;
    else this.openMenu();
    return true;
  }

  /** Call it several times a second. */
  takeBackLapsedVote(nowMs: number): void {
    const { isPaused, hasVoted, toggle } = pauseVoteOf(this.visit);
    if (isPaused || !hasVoted || this.play.isMenuOpen.value) this.voteLapsesAtMs = undefined;
    else if (nowMs >= (this.voteLapsesAtMs ??= nowMs + VOTE_STANDS_MS)) {
      this.voteLapsesAtMs = undefined;
      toggle();
    }
  }

  openMenu(): void {
    this.play.isMenuOpen.value = true;
  }

  resume(): void {
    const { isMenuOpen } = this.play;
    const { isPaused, toggle } = pauseVoteOf(this.visit);
    if (isPaused && !(this.hasGamesScreen && isMenuOpen.value)) toggle();
    isMenuOpen.value = false;
  }
}
