import { signal } from "@preact/signals";
import type { ClientMessage, JoinRequest } from "./client-messages.ts";
import type { Connect, Connection } from "./connection.ts";
import { type Ending, Refusal } from "./refusal.ts";
import type { ServerMessage } from "./server-messages.ts";

export type ConnectionStatus = "connecting" | "connected" | "reconnecting" | "ended";

interface Needs {
  readonly connect: Connect;
  readonly now: () => number;
  readonly request: () => JoinRequest;
  readonly onMessage: (message: ServerMessage) => void;
}

/** The server answers every ping, so a connection that is silent for this long is dead. */
const DEAD_MS = 4000;
/** A try that has not been welcomed by now is given up. */
const TRY_MS = 6000;
const RETRY_MS = 1000;
const GIVE_UP_MS = 15_000;
/** Time in which the page itself stood still says nothing about the server. */
const LONGEST_STEP_MS = 1000;

/** A connection to a room that is made again when it closes or goes silent. */
export class LastingConnection {
  readonly status = signal<ConnectionStatus>("connecting");
  readonly ending = signal<Ending | undefined>(undefined);
  code: string | undefined;
  private readonly needs: Needs;
  private readonly page = crypto.getRandomValues(new Uint32Array(4)).join();
  private attempts = 0;
  private token: string | undefined;
  /** The present try. Whatever an earlier one brings is ignored. */
  private attempt: { connection?: Connection; unsent: ClientMessage[] } | undefined;
  private lastUpdateMs: number;
  private silentMs = 0;
  private outMs = 0;

  constructor(needs: Needs, code: string | undefined) {
    this.needs = needs;
    this.code = code;
    this.lastUpdateMs = needs.now();
    this.tryToConnect();
  }

  send(message: ClientMessage): void {
    const { attempt } = this;
    if (this.status.peek() !== "connected") return;
    if (attempt?.connection) attempt.connection.send(message);
    else attempt?.unsent.push(message);
  }

  update(): void {
    const now = this.needs.now();
    const passedMs = Math.min(now - this.lastUpdateMs, LONGEST_STEP_MS);
    this.lastUpdateMs = now;
    this.silentMs += passedMs;
    const status = this.status.peek();
    if (status === "ended") return;
    if (status === "connected") {
      if (this.silentMs > DEAD_MS) this.reconnect();
    } else if ((this.outMs += passedMs) > GIVE_UP_MS) this.end("serverGone");
    else if (this.silentMs > (this.attempt ? TRY_MS : RETRY_MS)) this.tryToConnect();
  }

  /** Also after it has ended. */
  reconnect(): void {
    this.outMs = 0;
    this.ending.value = undefined;
    this.status.value = this.token ? "reconnecting" : "connecting";
    this.tryToConnect();
  }

  end(ending?: Ending): void {
    this.abandonTry();
    this.ending.value = ending;
    this.status.value = "ended";
  }

  private tryToConnect(): void {
    this.abandonTry();
    const attempt: LastingConnection["attempt"] = (this.attempt = { unsent: [] });
    const request = {
      ...this.needs.request(),
      ...(this.token && { token: this.token }),
      attempt: { page: this.page, number: ++this.attempts },
    };
    const listener = {
      onMessage: (message: ServerMessage) => this.attempt === attempt && this.receive(message),
      onClose: () => this.attempt === attempt && this.lose(),
    };
    this.needs.connect(this.code, request, listener).then(
      (connection) => {
        attempt.connection = connection;
        if (this.attempt !== attempt) connection.close();
        else for (const message of attempt.unsent) connection.send(message);
      },
      (error: unknown) => {
        if (this.attempt !== attempt) return;
        if (!(error instanceof Refusal)) this.lose();
        // A room that we were in a moment ago has gone down with its process.
        else this.end(error.ending === "unknown" && this.token ? "serverGone" : error.ending);
      },
    );
  }

  private receive(message: ServerMessage): void {
    this.silentMs = 0;
    const [type, payload] = message;
    if (type === "welcome") {
      ({ code: this.code, token: this.token } = payload);
      this.status.value = "connected";
    }
    if (type === "ended") this.end(payload);
    else this.needs.onMessage(message);
  }

  private lose(): void {
    if (this.status.peek() === "connected") this.reconnect();
    else this.abandonTry();
  }

  private abandonTry(): void {
    const connection = this.attempt?.connection;
    this.attempt = undefined;
    this.silentMs = 0;
    connection?.close();
  }
}
