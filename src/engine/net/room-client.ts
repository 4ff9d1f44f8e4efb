import { batch, computed, signal } from "@preact/signals";
import type { RecordableSimulation } from "../replay/recordable.ts";
import { MatchLog } from "../runner/match-log.ts";
import { Attention, type ClientMessage, type JoinRequest } from "./client-messages.ts";
import type { Connect } from "./connection.ts";
import { LastingConnection } from "./lasting-connection.ts";
import type { Denial } from "./refusal.ts";
import type { GameChoice, RoomView, ServerMessage, ServerPayloads } from "./server-messages.ts";
import { ServerTime } from "./server-time.ts";
import { type MatchRoom, SharedMatch } from "./shared-match.ts";
import { restored, shortened } from "./short-choice.ts";

export interface RoomClientNeeds {
  readonly connect: Connect;
  /** In ms, from any start. */
  readonly now: () => number;
  readonly request: () => JoinRequest;
  /** Resolves once any match of that game can be played. It is asked once for each game. */
  readonly loadSimulation: (game: string) => Promise<RecordableSimulation>;
  readonly isVisible: () => boolean;
  /** False while the player is in a menu. The bot then drives for them. */
  readonly wantsToDrive: () => boolean;
  readonly onCall?: (call: ServerPayloads["call"]) => void;
  readonly onDenied?: (denial: Denial) => void;
}

const PING_MS = 500;
/** The first few come quickly, so that the clock is right before play starts. */
const FIRST_PINGS = 4;
const FIRST_PING_MS = 100;

/** This machine's place in a room. It needs no browser. Call `update` several times a second. */
export class RoomClient {
  readonly connection: LastingConnection;
  readonly welcome = signal<ServerPayloads["welcome"] | undefined>(undefined);
  readonly view = signal<RoomView | undefined>(undefined);
  readonly choice = signal<GameChoice | undefined>(undefined);
  /** None in the lobby. There is a new one for each match, and whenever the server has sent the state. */
  readonly match = signal<SharedMatch | undefined>(undefined);
  /** By member. */
  readonly pings = signal<ReadonlyMap<number, number>>(new Map());
  readonly cursors = signal<ReadonlyMap<number, number | null>>(new Map());
  readonly ownSeats = computed(() => {
    const member = this.welcome.value?.member;
    return this.view.value?.seats.flatMap((holder, seat) => (holder === member ? seat : [])) ?? [];
  });
  time = new ServerTime(0);
  /** How often this machine's hash has differed from the server's. */
  differences = 0;
  private readonly needs: RoomClientNeeds;
  private readonly simulations = new Map<string, RecordableSimulation | "loading">();
  private readonly waiting: ServerMessage[] = [];
  private lastPing = { atMs: -Infinity, attention: -1 };
  private awaitsState = false;
  private lastChosen: GameChoice | undefined;

  /** Without a code it makes a room. */
  constructor(needs: RoomClientNeeds, code?: string) {
    this.needs = needs;
    this.connection = new LastingConnection(
      { ...needs, onMessage: (message) => this.receive(message) },
      code,
    );
  }

  get isHost(): boolean {
    const host = this.view.value?.host;
    return host !== undefined && host === this.welcome.value?.member;
  }

  /** The server's time, as far ahead as this machine plays. */
  get serverMs(): number {
    return this.time.arrivalOf(this.needs.now());
  }

  send(message: ClientMessage): void {
    this.connection.send(message);
  }

  /** For the host. */
  choose(choice: GameChoice): void {
    // The last one may still be on its way, or may have been lost.
    this.send(["choose", shortened(choice, [this.choice.peek(), this.lastChosen ?? this.choice.peek()])]);
    this.lastChosen = choice;
  }

  /** Gives up its place for good. */
  leave(): void {
    this.send(["leave", null]);
    this.connection.end();
  }

  update(): void {
    const { needs, lastPing, time } = this;
    const match = this.match.peek();
    this.connection.update();
    match?.update();
    const shown = match?.isDriving ? Attention.driving : Attention.looking;
    const attention = needs.isVisible() ? shown : Attention.hidden;
    const gapMs = time.sampleCount < FIRST_PINGS ? FIRST_PING_MS : PING_MS;
    if (attention === lastPing.attention && needs.now() < lastPing.atMs + gapMs) return;
    this.lastPing = { atMs: needs.now(), attention };
    this.send(["ping", [needs.now(), attention, Math.min(time.pingMs, 60_000)]]);
  }

  private receive(message: ServerMessage): void {
    const [type, payload] = message;
    // Times must be taken as they come. All else keeps its order behind a match that waits for its game's code.
    if (type === "welcome") this.time = new ServerTime(payload.serverMs - this.needs.now());
    if (type === "pong") this.time.notePong(...payload, this.needs.now());
    else this.waiting.push(message);
    this.takeWaiting();
    // A hidden page's timers hardly run, but its messages still come.
    this.update();
  }

  private takeWaiting(): void {
    batch(() => {
      for (let [next] = this.waiting; next && this.take(next); [next] = this.waiting) this.waiting.shift();
    });
  }

  /** False if it has to wait. */
  private take([type, payload]: ServerMessage): boolean {
    const match = this.match.peek();
    switch (type) {
      case "welcome":
        this.welcome.value = payload;
        this.cursors.value = new Map();
        break;
      case "room":
        this.view.value = payload;
        break;
      case "choice":
        this.choice.value = restored(payload, this.choice.peek());
        this.load(payload.game);
        break;
      case "pings":
        this.pings.value = new Map(payload);
        break;
      case "match":
        return this.enter(payload);
      case "nextMatch":
        if (!match) break;
        match.log.begin(payload.setup);
        this.match.value = new SharedMatch(this.forMatch, { id: payload.id, run: match.run }, match.log);
        break;
      case "lobby":
        this.match.value = undefined;
        break;
      case "ticks":
        match?.confirmTicks(payload);
        break;
      case "order":
        match?.confirmOrder(payload[0], payload[1] === this.welcome.peek()?.member, payload[2]);
        break;
      case "hash":
        if (match?.hashes.at(-1)?.hash !== payload) this.askForState();
        break;
      case "call":
        this.needs.onCall?.(payload);
        break;
      case "cursor":
        this.cursors.value = new Map([...this.cursors.peek(), payload]);
        break;
      case "denied":
        this.needs.onDenied?.(payload);
        break;
      default:
    }
    return true;
  }

  private load(game: string): void {
    if (this.simulations.has(game)) return;
    this.simulations.set(game, "loading");
    this.needs.loadSimulation(game).then(
      (simulation) => {
        this.simulations.set(game, simulation);
        this.takeWaiting();
      },
      () => {
        this.simulations.delete(game);
        this.waiting.length = 0;
        this.connection.end("serverGone");
      },
    );
  }

  private enter(payload: ServerPayloads["match"]): boolean {
    const simulation = this.simulations.get(this.choice.peek()?.game ?? "");
    if (!simulation || simulation === "loading") return false;
    const earlier = this.match.peek();
    const match = new SharedMatch(this.forMatch, payload, MatchLog.from(simulation, payload.log));
    if (earlier?.id === match.id) match.hashes = earlier.hashes;
    this.awaitsState = false;
    this.match.value = match;
    return true;
  }

  private askForState(): void {
    if (this.awaitsState) return;
    this.awaitsState = true;
    this.differences++;
    this.send(["resync", null]);
  }

  private readonly forMatch: MatchRoom = {
    now: () => this.needs.now(),
    time: () => this.time,
    clock: () => this.view.peek()?.clock,
    ownSeats: () => this.ownSeats.peek(),
    wantsToDrive: () => this.needs.wantsToDrive(),
    send: (message) => this.send(message),
  };
}
