import { signal } from "@preact/signals";
import type { Notices } from "../../engine/ui/notices.ts";
import type { Load, Page, Pages } from "../../engine/ui/page.ts";
import { Loading, WatchedJob } from "./loading.tsx";
import { baseOf, MENU, type Screen } from "./screen.ts";

/** Which screen shows. The canvas, the sound and the address all follow from that. */
export class Navigation implements Pages {
  readonly screen = signal(MENU);
  private readonly notices: Notices;
  private guard = (leave: () => void): void => leave();

  constructor(notices: Notices) {
    this.notices = notices;
  }

  get top(): Page | undefined {
    const screen = this.screen.value;
    return screen.kind === "page" ? screen.page : undefined;
  }

  get areOverEditor(): boolean {
    return baseOf(this.screen.value).kind === "editor";
  }

  show(screen: Screen): void {
    this.screen.value = screen;
  }

  open(page: Page): void {
    this.show({ kind: "page", page, back: this.screen.value });
  }

  replace(page: Page): void {
    const screen = this.screen.value;
    if (screen.kind === "page") this.show({ ...screen, page });
  }

  /** Closes the page or the replay that is on top. */
  back(): void {
    const screen = this.screen.value;
    if (screen.kind === "replay") this.whenFreeToLeave(() => this.show(screen.back));
    if (screen.kind !== "page" || screen.page.mayClose?.() === false) return;
    this.show(screen.back);
    screen.page.onClosed?.();
  }

  /** Sets what must be done before the match on the canvas is left. */
  guardLeaving(guard: (leave: () => void) => void): void {
    this.guard = guard;
  }

  whenFreeToLeave(leave: () => void): void {
    this.guard(leave);
  }

  /** Closes the top page for a file or a link that has been read. Throws if that would lose the player's work. */
  closePageFor(endsRun: boolean, open: () => void): void {
    const screen = this.screen.value;
    const reason = this.top?.whyNotReplace?.(endsRun);
    if (reason) throw new Error(reason);
    if (screen.kind === "page" && (endsRun || !screen.page.staysUnderReplay)) this.show(screen.back);
    this.notices.dismissCannotOpen();
    this.whenFreeToLeave(open);
  }

  whenLoaded<Loaded>(what: string, loading: Load<Loaded>, use: (loaded: Loaded) => void): void {
    this.showLoading(loading, use, (error) => this.notices.cannotOpen(what, error));
  }

  /** If the player backs out meanwhile, the job is stopped and `use` is not called. */
  showLoading<Loaded>(
    loading: Load<Loaded>,
    use: (loaded: Loaded) => void,
    fail: (error: unknown) => void,
  ): void {
    const job = new WatchedJob();
    this.open({ name: "loading", render: () => <Loading job={job} cancel={() => this.back()} /> });
    const shown = this.screen.value;
    const stopWatching = this.screen.subscribe((screen) => isOpenUnder(screen, shown) || job.cancel());
    const close = (): boolean => {
      stopWatching();
      const wanted = this.screen.value === shown;
      if (wanted) this.back();
      return wanted;
    };
    (typeof loading === "function" ? loading(job) : loading).then(
      (loaded) => close() && use(loaded),
      (error: unknown) => {
        close();
        if (!job.signal.aborted || error !== job.signal.reason) fail(error);
      },
    );
  }
}

/** Whether `other` is on show, or waits behind what is. */
function isOpenUnder(screen: Screen, other: Screen): boolean {
  return screen === other || ("back" in screen && isOpenUnder(screen.back, other));
}
