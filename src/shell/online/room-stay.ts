import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { VNode } from "preact";
import type { RunScreenProps } from "../../engine/game/run.ts";
import type { Ending } from "../../engine/net/refusal.ts";
import { halted } from "../errors/errors.ts";
import { type BaseScreen, roomOf, type RoomScreen } from "../navigation/screen.ts";
import { tellOfHiddenChanges } from "./hidden-changes.ts";
import { Identity } from "./identity.ts";
import type { OnlineNeeds } from "./needs.ts";
import type { OnlineGames } from "./online-games.ts";
import { PauseControls } from "./pause-controls.ts";
import { RoomPlay } from "./room-play.ts";
import { RoomPages } from "./screens/room-pages.tsx";
import { type Destination, Visit } from "./visit.ts";

export interface StayNeeds extends OnlineNeeds {
  readonly onlineGames: OnlineGames;
  /** Leaves this room for the one with that code, or without one for a new room. */
  readonly enterOther: (code?: string) => void;
  readonly render: (stay: RoomStay, covered: boolean, screenProps?: RunScreenProps) => VNode;
}

/** A hidden page has no frames, and a lobby need not have any. */
const UPDATE_MS = 100;
/** After these the match goes on in the room, and there is no reason to play it alone. */
const ENDINGS_THAT_KEEP_NOTHING: readonly Ending[] = ["removed", "openElsewhere"];

const CONNECTING: BaseScreen = { kind: "connecting" };
const CLOSED: BaseScreen = { kind: "roomClosed" };

/** A room as one of the shell's screens. It holds the connection for just as long as the shell holds it. */
export class RoomStay implements RoomScreen {
  readonly kind = "room";
  readonly needs: StayNeeds;
  readonly visit: Visit;
  readonly play: RoomPlay;
  readonly pause: PauseControls;
  readonly pages: RoomPages;
  readonly identity: Identity;
  /** Why the stay is over, and the id of the saved run that was kept of it. */
  readonly closed = signal<{ readonly ending: Ending; readonly keptRun?: string } | undefined>(undefined);
  readonly shown = computed(() => {
    if (this.closed.value) return CLOSED;
    return this.play.shown.value ?? (this.isInside.value ? this.lobby : CONNECTING);
  });
  readonly search: ReadonlySignal<string>;
  /** False until it is known what the room is doing, so that a late comer does not see the lobby first. */
  private readonly isInside = signal(false);
  /** The focus is remembered by screen, and one room must not start with that of another. */
  private readonly lobby: BaseScreen = { kind: "lobby" };

  /** `search` is the address until the server has given the room's code. */
  constructor(needs: StayNeeds, destination: Destination, search: string) {
    const { navigation, enterOther } = needs;
    this.needs = needs;
    this.identity = new Identity();
    const wantsToDrive = (): boolean =>
      navigation.screen.peek() === this && !this.play.isMenuOpen.peek() && !halted.peek();
    const leave = (): void => needs.play.leave();
    this.visit = new Visit(
      { ...needs, identity: this.identity, wantsToDrive, joinOther: enterOther, leave },
      destination,
    );
    this.play = new RoomPlay(needs, this.visit);
    this.pause = new PauseControls(this.visit, this.play);
    this.pages = new RoomPages(navigation, this.visit, this.shown);
    this.search = computed(() => {
      const code = this.visit.client.welcome.value?.code;
      return code ? `?room=${code}` : search;
    });
  }

  /** Puts it on screen. */
  open(): void {
    const { navigation, display, platform } = this.needs;
    const { client } = this.visit;
    navigation.show(this);
    let timer = setTimeout(() => tick(), UPDATE_MS);
    const tick = (): void => {
      timer = setTimeout(tick, UPDATE_MS);
      client.update();
      this.pause.takeBackLapsedVote(performance.now());
      this.update();
    };
    const save = (): void => this.save();
    platform.page.addEventListener("pagehide", save);
    const stopFrames = display.afterEachFrame(() => this.update());
    const news = computed(() => [
      client.match.value,
      client.view.value,
      client.connection.ending.value,
      this.play.isMenuOpen.value,
    ]);
    const stopNews = news.subscribe(() => this.update());
    const stopTelling = tellOfHiddenChanges(this, this.needs);
    const stopWatching = effect(() => {
      if (roomOf(navigation.screen.value) === this) return;
      clearTimeout(timer);
      platform.page.removeEventListener("pagehide", save);
      for (const stop of [stopFrames, stopNews, stopTelling, stopWatching]) stop();
      untracked(() => {
        this.save();
        this.visit.end();
      });
    });
  }

  togglePause(): void {
    if (this.shown.value.kind === "run") this.pause.toggle();
  }

  askToLeave(leave: () => void): void {
    this.pages.askToLeave(leave);
  }

  snapshot(): object | null {
    return this.visit.snapshot();
  }

  render(covered: boolean, screenProps?: RunScreenProps): VNode {
    return this.needs.render(this, covered, screenProps);
  }

  private update(): void {
    const ending = this.visit.client.connection.ending.peek();
    if (ending && ending === this.closed.peek()?.ending) return;
    batch(() => {
      if (!ending) this.closed.value = undefined;
      this.play.update();
      const view = this.visit.client.view.peek();
      if (this.play.shown.peek() ?? (view && !view.clock)) this.isInside.value = true;
      if (ending && !this.play.awaitsRecording()) this.close(ending);
    });
  }

  private close(ending: Ending): void {
    const { shown, saver } = this.play;
    const active = shown.peek()?.active;
    if (active) saver.save(active);
    const isKept = active && !ENDINGS_THAT_KEEP_NOTHING.includes(ending) && saver.keepForLocalPlay(active);
    this.closed.value = { ending, keptRun: isKept ? active.id : undefined };
  }

  /** For when the player goes. If the server is not answering just then, it may never have the match again. */
  private save(): void {
    const { shown, saver } = this.play;
    const active = shown.peek()?.active;
    if (!active) return;
    saver.save(active);
    if (this.visit.client.connection.status.peek() === "reconnecting") saver.keepForLocalPlay(active);
  }
}
