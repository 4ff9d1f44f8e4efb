import { computed, effect, untracked } from "@preact/signals";
import { connectToServer, GAME_VERSION } from "../../engine/net/colyseus-connect.ts";
import { RoomClient } from "../../engine/net/room-client.ts";
import type { GameChoice, ServerPayloads } from "../../engine/net/server-messages.ts";
import type { Identity } from "./identity.ts";
import type { OnlineNeeds } from "./needs.ts";
import type { OnlineGames } from "./online-games.ts";
import type { RoomVisit } from "./room-visit.ts";
import { words } from "./words/index.ts";

interface Needs extends Pick<OnlineNeeds, "platform" | "games" | "notices"> {
  readonly identity: Identity;
  readonly onlineGames: OnlineGames;
  readonly wantsToDrive: () => boolean;
  readonly joinOther: (code: string) => void;
  readonly leave: () => void;
}

/** The room to enter, or what a new one is to play. */
export type Destination = { readonly code: string } | { readonly choice: GameChoice };

type CallListener = (call: ServerPayloads["call"]) => void;

/** This page's stay in one room: its connection, and what the room's screens may know and do. */
export class Visit implements RoomVisit {
  readonly client: RoomClient;
  readonly games: RoomVisit["games"];
  readonly link = computed(() => {
    const code = this.client.welcome.value?.code;
    return code && new URL(`?room=${code}`, this.needs.platform.page.location.href).href;
  });
  readonly chosen = computed(() => {
    const choice = this.client.choice.value;
    const game = choice && this.needs.onlineGames.find(choice.game);
    return game && { game, settings: choice.settings };
  });
  private readonly needs: Needs;
  private readonly callListeners = new Set<CallListener>();
  /** The host's settings for each game, so that a look at another game loses nothing. */
  private readonly earlierSettings = new Map<string, unknown>();
  /** The room forgets the name of someone who has left, but the news and a pause still speak of them. */
  private readonly lastNames = new Map<number, string>();
  private wantedGame: string | undefined;
  private readonly stopWatching: () => void;
  private readonly stopNotingNames: () => void;

  constructor(needs: Needs, destination: Destination) {
    const { platform, identity, onlineGames, notices, wantsToDrive } = needs;
    const { connect, version } = platform.roomServer ?? {
      connect: connectToServer(platform.page.location.href),
      version: GAME_VERSION,
    };
    const code = "code" in destination ? destination.code : undefined;
    this.needs = needs;
    this.games = needs.games.all;
    this.client = new RoomClient(
      {
        ...{ connect, wantsToDrive },
        now: () => performance.now(),
        request: () => ({ version, name: identity.name, ...identity.tokensFor(code) }),
        loadSimulation: async (game) => (await onlineGames.load(game)).simulation,
        isVisible: () => !document.hidden,
        onCall: (call) => this.callListeners.forEach((listener) => listener(call)),
        onDenied: (denial) => notices.add(words.denials[denial]),
      },
      code,
    );
    this.stopNotingNames = this.client.view.subscribe((view) => {
      for (const { id, name } of view?.members ?? []) this.lastNames.set(id, name);
    });
    let unsent = "choice" in destination ? destination.choice : undefined;
    this.stopWatching = effect(() => {
      const welcome = this.client.welcome.value;
      if (!welcome) return;
      identity.keepToken(welcome.code, welcome.token);
      const choice = unsent;
      unsent = undefined;
      if (choice) untracked(() => this.client.choose(choice));
    });
  }

  /** What `brickAndSteel.snapshot().online` says. */
  snapshot(): object | null {
    const { welcome, view, ownSeats, time, match, connection } = this.client;
    if (!welcome.value || connection.status.value === "ended") return null;
    return {
      room: welcome.value.code,
      seat: ownSeats.value[0] ?? null,
      people: view.value?.members.filter(({ isConnected }) => isConnected).length ?? 1,
      pingMs: time.pingMs,
      confirmed: match.value?.hashes.map((each) => ({ ...each })) ?? [],
    };
  }

  chooseGame(name: string): void {
    const { onlineGames, notices, games } = this.needs;
    const present = this.client.choice.peek();
    if (present) this.earlierSettings.set(present.game, present.settings);
    this.wantedGame = name;
    onlineGames.load(name).then(
      (game) => {
        if (this.wantedGame !== name) return;
        this.client.choose({ game: name, settings: this.earlierSettings.get(name) ?? game.firstSettings() });
      },
      (error: unknown) => notices.cannotOpen(games.require(name).title(), error),
    );
  }

  chooseSettings(settings: unknown): void {
    const game = this.client.choice.peek()?.game;
    if (game) this.client.choose({ game, settings });
  }

  nameOf(member: number): string {
    const present = this.client.view.value?.members.find(({ id }) => id === member);
    const name = present?.name ?? this.lastNames.get(member) ?? "";
    return name === "" ? words.guest(member) : name;
  }

  rename(name: string): void {
    this.needs.identity.name = name;
    this.client.send(["name", name]);
  }

  onCall(listener: CallListener): () => void {
    this.callListeners.add(listener);
    return () => this.callListeners.delete(listener);
  }

  joinOther(code: string): void {
    if (code !== this.client.connection.code) this.needs.joinOther(code);
  }

  leave(): void {
    this.needs.leave();
  }

  /** Gives up the place in the room. */
  end(): void {
    this.stopWatching();
    this.stopNotingNames();
    this.client.leave();
  }
}
