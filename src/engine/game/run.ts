import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import type { PresentedMatch } from "../display/presentation.ts";
import type { Place } from "../replay/recordable.ts";
import type { MatchLog } from "../runner/match-log.ts";

/** Where a run is. `curtain` leads into a stage, and `ready` into a match that was taken over. */
export type Phase = "curtain" | "ready" | "play" | "paused" | "result";

/** Only a run for `play` sets records and can be continued. A `test` from an editor is not kept at all. */
export type Purpose = "play" | "practice" | "test";

/** A person's way through a game, from its start to a loss, the last win or the menu. It has one replay. */
export interface Run extends PresentedMatch {
  readonly log: MatchLog;
  /** A new run from the start of the present stage. */
  again(): Run;
  /** What follows a win: this run on its next stage, or a new one. */
  next?(): Run;
  /** The result of this win asks something of the player, so Continue shows it again. */
  readonly awaitsChoice?: boolean;
  /** The shell has a plain one for each that is left out. */
  readonly screens?: RunScreens;
  /** How many times as fast as real time it runs. */
  readonly speed?: ReadonlySignal<number>;
  /** How it stands, in a line for screen readers. */
  commentary?(): string;
  /** The name of the screen for the present outcome, and its sound. */
  result?(): { readonly name: string; readonly sound: string };
  /** Asked at the start, and after each frame. */
  wantsPause?(): boolean;
  onResume?(): void;
  /** Called whenever the run is saved: every ten seconds, and at each order, pause and outcome. */
  saveRecords?(): void;
  /** Without this, Continue offers it from its first tick to its outcome. */
  continuation?(): Continuation;
}

/** What Continue should do with a run as it stands. */
export interface Continuation {
  readonly finished: boolean;
  /** It has only been looked at, so there is nothing to keep. */
  readonly untouched?: boolean;
  /** Where play goes on, if that is not where it stands. */
  readonly place?: Place;
  /** What `resumeRun` needs that the replay does not hold. */
  readonly details?: object;
}

/** What a run's screens are told, and can do. */
export interface RunScreenProps {
  readonly phase: Phase;
  readonly purpose: Purpose;
  readonly actions: Readonly<
    Record<"resume" | "retry" | "next" | "leave" | "clip" | "best" | "reel" | "settings", () => void>
  > & {
    /** If the game has any. */
    readonly help?: () => void;
  };
}

type RunScreen = (props: RunScreenProps) => VNode | null;

export interface RunScreens {
  /** The class of the box that the field is fitted into. */
  readonly viewport?: string;
  /** Until the result. Without it, the run is steered and fired, and gets the touch controls. */
  readonly Controls?: RunScreen;
  /** With it, each stage opens behind a curtain that shows this. */
  readonly Curtain?: RunScreen;
  /** How long this stage's curtain stays, if it has more to read than most. */
  readonly curtainMs?: () => number | undefined;
  readonly Pause?: RunScreen;
  /** More buttons for the plain pause menu. */
  readonly PauseButtons?: RunScreen;
  readonly Result?: RunScreen;
  /** More buttons for the toolbar. */
  readonly Tools?: RunScreen;
}
