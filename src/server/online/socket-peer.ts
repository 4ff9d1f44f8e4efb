import { getMessageBytes, Protocol } from "@colyseus/core";
import type { WebSocketClient } from "@colyseus/ws-transport";
import type { Ending } from "../../engine/net/refusal.ts";
import type { ServerMessage } from "../../engine/net/server-messages.ts";
import type { Peer } from "../rooms/member.ts";
import { MOST_UNSENT_BYTES } from "./server-limits.ts";

export type PlayerSocket = WebSocketClient["ref"];

let last: { readonly message: ServerMessage; readonly frame: Buffer } | undefined;

/** Most messages go to a whole room, one socket after another, and are packed only for the first. */
function frameOf(message: ServerMessage): Buffer {
  if (last?.message !== message)
    last = { message, frame: getMessageBytes.raw(Protocol.ROOM_DATA, message[0], message[1]) };
  return last.frame;
}

/** A socket as a room sees it. */
export class SocketPeer implements Peer {
  private readonly socket: PlayerSocket;

  constructor(socket: PlayerSocket) {
    this.socket = socket;
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(message: ServerMessage): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount <= MOST_UNSENT_BYTES) this.socket.send(frameOf(message));
    else this.dismiss("tooSlow");
  }

  /** ws cuts a socket off if this is not answered within 30 s. */
  close(): void {
    this.socket.close(Protocol.WS_CLOSE_NORMAL);
  }

  dismiss(ending: Ending): void {
    if (this.isOpen) this.socket.send(frameOf(["ended", ending]));
    this.close();
  }
}
