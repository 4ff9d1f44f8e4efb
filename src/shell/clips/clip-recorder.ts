import { type ReadonlySignal, signal } from "@preact/signals";
import { onDemand } from "../../engine/browser/load-chunk.ts";
import type { Span } from "../../engine/clips/span.ts";
import { TICKS_PER_SECOND } from "../../engine/core/simulation.ts";
import type { Display } from "../../engine/display/display.ts";
import type { Run } from "../../engine/game/run.ts";
import { clockOf } from "../../engine/replay/replay.ts";
import type { Notices } from "../../engine/ui/notices.ts";
import { explain } from "../../engine/words/explain.ts";
import type { GameList } from "../game-list.ts";
import type { Navigation } from "../navigation/navigation.tsx";
import { baseOf } from "../navigation/screen.ts";
import type { Play } from "../play/play.ts";
import type { ReplayViewer } from "../replays/replay-viewer.ts";
import type { Preferences } from "../settings/preferences.ts";
import { t } from "../words/index.ts";
import type { Cut } from "./cut.ts";

const loadDialog = onDemand(() => import("./clip-page.tsx"));

const LOOK_BACK_SECONDS = 20;
/** A recording that is ended at once is stretched back to this. */
const SHORTEST_TICKS = TICKS_PER_SECOND / 2;

interface Needs {
  readonly navigation: Navigation;
  readonly games: GameList;
  readonly play: Pick<Play, "pause">;
  readonly display: Pick<Display, "afterEachFrame" | "canvas">;
  readonly notices: Notices;
  readonly preferences: Preferences;
  readonly startWorker: () => Worker;
}

interface Moment {
  readonly subject: Run | ReplayViewer;
  /** The same for as long as positions count in the same replay. In a room that outlasts a `Run`. */
  readonly timeline: unknown;
  readonly position: number;
}

/** Marks a span of a run or a replay, and opens the clip dialog on it. Nothing is drawn until then. */
export class ClipRecorder {
  /** The time on the REC mark, while there is one. */
  readonly clock = signal<string | undefined>(undefined);
  private readonly needs: Needs;
  private start: Moment | undefined;
  private last: (Moment & { readonly span: ReadonlySignal<Span> }) | undefined;

  constructor(needs: Needs) {
    this.needs = needs;
    const { navigation, display } = needs;
    display.afterEachFrame(() => this.updateClock());
    navigation.screen.subscribe(() => this.updateClock());
    // A recording is never thrown away: its dialog comes before whatever would end its run.
    navigation.guardLeaving((leave) => (this.recording ? this.open(leave) : leave()));
  }

  /** Whether the screen shows something that can be clipped. */
  get available(): boolean {
    return this.now !== undefined && !this.needs.navigation.top;
  }

  toggle(): void {
    const { now } = this;
    if (!now || !this.available) return;
    if (this.recording || now.subject.runner.hasEnded) this.open();
    else this.start = now;
    this.updateClock();
  }

  /** Opens the dialog on the recording, or without one on the last moments, unless `cut` asks for highlights. */
  clip(cut?: Cut): void {
    if (this.available) this.open(undefined, cut);
  }

  private get now(): Moment | undefined {
    const base = baseOf(this.needs.navigation.screen.value);
    if (base.kind === "replay")
      return { subject: base.viewer, timeline: base.viewer, position: base.viewer.runner.position };
    if (base.kind !== "run") return undefined;
    // In a room the runner is ahead of the log, and only the log can be clipped.
    const { run, id } = base.active;
    return { subject: run, timeline: id, position: run.log.position };
  }

  private get recording(): Moment | undefined {
    return this.start && this.start.timeline === this.now?.timeline ? this.start : undefined;
  }

  private updateClock(): void {
    const { recording, now } = this;
    this.clock.value = recording && now && clockOf(Math.abs(now.position - recording.position));
  }

  private open(onClosed?: () => void, cut: Cut = "span"): void {
    const { navigation, games, play, display, notices, preferences, startWorker } = this.needs;
    const { now } = this;
    if (!now) return;
    const { subject } = now;
    const fail = (error: unknown): void => {
      this.start = undefined;
      this.updateClock();
      if (onClosed) onClosed();
      else notices.add(explain(error));
    };
    if (("log" in subject ? subject.log.position : subject.replay.length) === 0) {
      fail(t.clips.nothingYet);
      return;
    }
    play.pause();
    const span = this.spanAt(now);
    // A long run takes a moment to play through. If the player backs out meanwhile, the recording goes on.
    navigation.showLoading(
      async (job) => {
        const dialog = await loadDialog();
        const opened =
          "log" in subject ? await dialog.openDirected(games, subject.log.replay(), job) : subject;
        return [opened, dialog] as const;
      },
      ([opened, { createEditor, clipPage }]) => {
        const { shake, worldsInClassic, alwaysMusic } = preferences.values;
        const editor = createEditor(opened, {
          look: { preset: display.canvas.preset, shake, worldsInClassic, alwaysMusic },
          span,
          camera: "log" in subject ? undefined : subject.cameras.choice,
          ...{ cut, startWorker },
        });
        this.start = undefined;
        this.last = { ...now, span: editor.choices.span };
        navigation.open({ ...clipPage(editor), onClosed });
      },
      fail,
    );
  }

  private spanAt({ timeline, position }: Moment): Span {
    const { recording, last } = this;
    // With no time gone by, the dialog comes back with the span that it was closed on.
    if (!recording && last && last.timeline === timeline && last.position === position)
      return last.span.value;
    const start = recording?.position ?? position - LOOK_BACK_SECONDS * TICKS_PER_SECOND;
    // In a replay the viewer may have gone back since the mark was set.
    const to = Math.max(start, position, SHORTEST_TICKS);
    return { from: Math.max(0, Math.min(start, position, to - SHORTEST_TICKS)), to };
  }
}
