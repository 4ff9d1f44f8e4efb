import { Client, Room } from "colyseus.js";
import type { RelayReply, RelayTask } from "./relay-worker.ts";
import { RELAY_PATH } from "./wire.ts";

const CLOSE_ABNORMAL = 1006;

/** They are kept, since the server that sent their script may have gone when they are next needed. */
const relays = new Map<string, Relay>();

/** The page's way to a joined process at another origin. relay-worker.ts says why it needs one. */
export class Relay {
  private readonly worker: Worker;
  private readonly listeners = new Set<(reply: RelayReply) => void>();

  private constructor(script: string) {
    this.worker = new Worker(script);
    this.worker.onerror = () => {
      relays.delete(script);
      this.worker.terminate();
      for (const listener of this.listeners) listener(CLOSE_ABNORMAL);
    };
  }

  /** None where the process can be reached without. */
  static to(publicAddress: string, page: URL): Relay | undefined {
    if (typeof Worker === "undefined" || new URL(`//${publicAddress}`, page).origin === page.origin)
      return undefined;
    const script = new URL(RELAY_PATH + publicAddress, page).href;
    const relay = relays.get(script) ?? new Relay(script);
    relays.set(script, relay);
    return relay;
  }

  post(url: URL, body: string): Promise<string> {
    return new Promise((resolve, reject) =>
      this.start({ url: url.href, body }, (reply) =>
        typeof reply === "string" ? resolve(reply) : reject(new Error("The process did not answer.")),
      ),
    );
  }

  /** Only a frame is followed by further replies. */
  start(task: RelayTask, onReply: (reply: RelayReply) => void): MessagePort {
    const { port1, port2 } = new MessageChannel();
    const listener = (reply: RelayReply): void => {
      if (typeof reply !== "object") {
        this.listeners.delete(listener);
        port1.close();
      }
      onReply(reply);
    };
    this.listeners.add(listener);
    port1.onmessage = ({ data }: MessageEvent<RelayReply>) => this.listeners.has(listener) && listener(data);
    this.worker.postMessage(task, [port2]);
    return port1;
  }
}

/** Colyseus's client, with its sockets in a relay. */
export class RelayedClient extends Client {
  private readonly relay: Relay;

  constructor(endpoint: string, relay: Relay) {
    super(endpoint);
    this.relay = relay;
  }

  protected override createRoom<T>(name: string): Room<T> {
    return new RelayedRoom<T>(name, this.relay);
  }
}

class RelayedRoom<T> extends Room<T> {
  private readonly relay: Relay;

  constructor(name: string, relay: Relay) {
    super(name);
    this.relay = relay;
  }

  override connect(url: string): void {
    const port = this.relay.start({ url }, (reply) => {
      if (typeof reply !== "number") this.onMessageCallback({ data: reply } as MessageEvent);
      else if (this.hasJoined) this.onLeave.invoke(reply);
      else this.onError.invoke(reply);
    });
    // The worker drops what comes too late. A frame is copied, since it may be a view of a far larger buffer.
    const socket: Pick<Room["connection"], "isOpen" | "send" | "close"> = {
      isOpen: true,
      send: (frame) => port.postMessage(new Uint8Array(frame)),
      close: () => port.postMessage(null),
    };
    this.connection = socket as Room["connection"];
  }
}
