import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import type { EditorScreen } from "../../engine/game/host.ts";
import type { Phase, Purpose, Run, RunScreenProps } from "../../engine/game/run.ts";
import type { Page } from "../../engine/ui/page.ts";
import type { ReplayViewer } from "../replays/replay-viewer.ts";

/** The part of an address that opened a run or a replay. */
export interface Link {
  /** Whether the address's `game` did. */
  readonly startsGame?: boolean;
  readonly fragment?: string;
}

/** A run, with what the shell knows of it. There is a new one for each stage. */
export interface ActiveRun {
  readonly run: Run;
  readonly id: string;
  /** The editor that a test goes back to. */
  readonly returnTo?: EditorScreen;
  readonly link?: Link;
}

/** A screen that decides what is on the canvas. */
export type BaseScreen =
  | { readonly kind: "menu" | "goodbye" | "connecting" | "lobby" | "roomClosed" }
  | { readonly kind: "run"; readonly active: ActiveRun; readonly phase: Phase }
  | { readonly kind: "editor"; readonly editor: EditorScreen }
  | { readonly kind: "replay"; readonly viewer: ReplayViewer; readonly link?: Link; readonly back: Screen };

/** An online room, whose code loads on demand. It is left as soon as it is neither on show nor behind what is. */
export interface RoomScreen {
  readonly kind: "room";
  /** The server decides this, so it changes by itself, also under a page. */
  readonly shown: ReadonlySignal<BaseScreen>;
  /** Its address, from the `?` on. */
  readonly search: ReadonlySignal<string>;
  togglePause(): void;
  /** For something that would end the stay without the player having chosen to. */
  askToLeave(leave: () => void): void;
  snapshot(): object | null;
  render(covered: boolean, screenProps?: RunScreenProps): VNode;
}

/** Closing a screen that has a `back` returns there. */
export type Screen =
  BaseScreen | RoomScreen | { readonly kind: "page"; readonly page: Page; readonly back: Screen };

export const MENU: Screen = { kind: "menu" };

export function baseOf(screen: Screen): BaseScreen {
  const front = frontOf(screen);
  return front.kind === "page" ? baseOf(front.back) : front;
}

/** What the player sees: for a room, its lobby or its run. */
export function frontOf(screen: Screen): Exclude<Screen, RoomScreen> {
  return screen.kind === "room" ? screen.shown.value : screen;
}

/** The room that is on screen, or waits behind it. */
export function roomOf(screen: Screen): RoomScreen | undefined {
  if ("back" in screen) return roomOf(screen.back);
  return screen.kind === "room" ? screen : undefined;
}

/** The run that is on screen, or waits behind it. */
export function activeRunOf(screen: Screen): ActiveRun | undefined {
  const front = frontOf(screen);
  if (front.kind === "run") return front.active;
  return "back" in front ? activeRunOf(front.back) : undefined;
}

/** The editor that is on screen, or waits behind it. */
export function editorOf(screen: Screen): EditorScreen | undefined {
  if ("back" in screen) return editorOf(screen.back);
  return screen.kind === "editor" ? screen.editor : activeRunOf(screen)?.returnTo;
}

/** That of the run, if nothing covers it. */
export function phaseOf(screen: Screen): Phase | undefined {
  const front = frontOf(screen);
  return front.kind === "run" ? front.phase : undefined;
}

export function purposeOf({ run, returnTo }: ActiveRun): Purpose {
  return returnTo ? "test" : run.log.practice ? "practice" : "play";
}

/** Whether time runs in this phase, or is about to by itself. */
export function isLive(phase: Phase): boolean {
  return phase === "play" || phase === "curtain" || phase === "ready";
}

/** What `brickAndSteel.snapshot().screen` says. */
export function nameOf(screen: Screen): string {
  if (screen.kind === "room") return nameOf(frontOf(screen));
  if (screen.kind === "page") return screen.page.name;
  if (screen.kind !== "run") return screen.kind;
  const { run } = screen.active;
  return screen.phase === "result" ? (run.result?.().name ?? run.runner.outcome) : screen.phase;
}

/** The same object for as long as the canvas shows the same match. */
export function sceneOf(screen: Screen): object {
  const base = baseOf(screen);
  switch (base.kind) {
    case "run":
      return base.active;
    case "editor":
      return base.editor;
    case "replay":
      return base.viewer;
    default:
      return MENU;
  }
}
