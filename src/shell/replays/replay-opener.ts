import { computed, effect, signal } from "@preact/signals";
import { onDemand } from "../../engine/browser/load-chunk.ts";
import type { Display } from "../../engine/display/display.ts";
import type { Content, LinkKind, SingleFileKind } from "../../engine/game/file-kind.ts";
import { REPLAY_EXTENSION, startsLikeReplay } from "../../engine/replay/file.ts";
import { readReplay } from "../../engine/replay/format.ts";
import type { Replay } from "../../engine/replay/replay.ts";
import type { GameList } from "../game-list.ts";
import { WatchedJob } from "../navigation/loading.tsx";
import type { Navigation } from "../navigation/navigation.tsx";
import { baseOf, type Link } from "../navigation/screen.ts";
import type { Play } from "../play/play.ts";
import type { ReplayViewer } from "./replay-viewer.ts";
import type { ViewerBar } from "./viewer-bar.tsx";

const loadViewer = onDemand(() => import("./open-viewer.ts"));

interface Needs {
  readonly navigation: Navigation;
  readonly games: GameList;
  readonly play: Pick<Play, "pause" | "start">;
  readonly display: Pick<Display, "show" | "redraw" | "afterEachFrame">;
}

/** Reads replays from files, links and the library into the viewer, and hands a match from there to the player. */
export class ReplayOpener {
  /** Set while a replay is being read and checked. */
  readonly checking = signal<WatchedJob | undefined>(undefined);
  readonly fileKind: SingleFileKind = {
    takes: "one",
    recognise: ({ bytes }) => bytes.length > 0 && startsLikeReplay(bytes),
    extension: REPLAY_EXTENSION,
    read: (file) => this.check(({ readFile }) => readFile(file)),
  };
  readonly linkKind: LinkKind = {
    read: async (fragment) => {
      const file = fragment.includes("replay=") ? (await loadViewer()).fileInFragment(fragment) : undefined;
      return file && (await this.check(({ readFile }) => readFile(file), { fragment }));
    },
  };
  /** It loads with the first replay that is opened. */
  ViewerBar: typeof ViewerBar | undefined;
  private readonly needs: Needs;

  constructor(needs: Needs) {
    this.needs = needs;
    needs.display.afterEachFrame(() => {
      const screen = needs.navigation.screen.value;
      if (screen.kind === "replay") screen.viewer.followRunner();
    });
    // A seek that ended after its viewer had closed would take the canvas from whatever shows then.
    const watched = computed(() => {
      const base = baseOf(needs.navigation.screen.value);
      return base.kind === "replay" ? base.viewer : undefined;
    });
    effect(() => {
      const viewer = watched.value;
      return () => viewer?.stopSeeking();
    });
  }

  readKept({ replay }: { readonly replay: unknown }): Promise<Content> {
    return this.check(() => readReplay(replay));
  }

  /** The person who is watching plays on from here, as practice. */
  takeOver({ loaded, replay, runner, seeking }: ReplayViewer): void {
    if (seeking.value || runner.outcome !== "playing") return;
    this.needs.play.start(loaded.resumeRun(replay.logOf(runner, true)), { phase: "ready" });
  }

  private async check(
    read: (viewer: Awaited<ReturnType<typeof loadViewer>>) => Promise<Replay> | Replay,
    link?: Link,
  ): Promise<Content> {
    const { navigation, games, play, display } = this.needs;
    const checking = new WatchedJob();
    this.checking.value?.cancel();
    this.checking.value = checking;
    play.pause();
    try {
      const loaded = await loadViewer();
      const { openViewer, ViewerBar } = loaded;
      const data = await read(loaded);
      this.ViewerBar = ViewerBar;
      const viewer = await openViewer(games, display, data, checking);
      const keep = (): void => {
        // One replay takes the place of another.
        const screen = navigation.screen.value;
        navigation.show({
          kind: "replay",
          viewer,
          link,
          back: screen.kind === "replay" ? screen.back : screen,
        });
      };
      return { kind: "other", opensScreen: true, keep };
    } finally {
      if (this.checking.value === checking) this.checking.value = undefined;
    }
  }
}
