import { getMessageBytes, Protocol } from "@colyseus/core";
import type { WebSocketClient } from "@colyseus/ws-transport";
import type { Ending } from "../../engine/net/refusal.ts";
import type { ServerMessage } from "../../engine/net/server-messages.ts";
import type { Peer } from "../rooms/member.ts";
import { MOST_UNSENT_BYTES } from "./server-limits.ts";

export type PlayerSocket = WebSocketClient["ref"];

/** A socket as a room sees it. */
export class SocketPeer implements Peer {
  private readonly socket: PlayerSocket;

  constructor(socket: PlayerSocket) {
    this.socket = socket;
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send([type, payload]: ServerMessage): void {
    if (!this.isOpen) return;
    // It would not read a reason either. A page connects again, and is sent the present state.
    if (this.socket.bufferedAmount > MOST_UNSENT_BYTES) this.socket.terminate();
    else this.socket.send(getMessageBytes.raw(Protocol.ROOM_DATA, type, payload));
  }

  close(): void {
    this.socket.close(Protocol.WS_CLOSE_NORMAL);
  }

  dismiss(ending: Ending): void {
    this.send(["ended", ending]);
    this.close();
  }
}
