import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Allowance } from "../../engine/net/allowance.ts";
import type { LiveRooms } from "./live-rooms.ts";
import { MOST_CHOICE_BYTES, MOST_MISSED_PINGS, PING_MS, SOCKET_BYTES } from "./server-limits.ts";
import { type PlayerSocket, SocketPeer } from "./socket-peer.ts";
import type { Visitor } from "./visitor.ts";
import type { VisitorLimits } from "./visitor-limits.ts";

export interface RoomSocketsNeeds {
  readonly rooms: LiveRooms;
  readonly limits: VisitorLimits;
  readonly now: () => number;
}

/** As colyseus.js writes it: the process, the room and the seat. */
const SOCKET_PATH = /^\/[\w-]+\/(\w+)\?sessionId=([\w-]+)(?:&|$)/;
/** For the last message to reach a page that is being cut off. */
const FAREWELL_MS = 1000;

/** Colyseus's transport, with checks before a socket is opened and on the bytes that come through it. */
export class RoomSockets extends WebSocketTransport {
  private readonly needs: RoomSocketsNeeds;

  constructor(needs: RoomSocketsNeeds) {
    // Given an interval here, it would start its pings from a server of its own.
    super({ noServer: true, maxPayload: MOST_CHOICE_BYTES, pingInterval: 0 });
    this.needs = needs;
    this.autoTerminateUnresponsiveClients(PING_MS, MOST_MISSED_PINGS);
  }

  upgrade(visitor: Visitor, request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const status = this.refusalOf(visitor, request.url ?? "");
    if (status) {
      stream.on("error", () => stream.destroy());
      const answer = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ""}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`;
      stream.end(answer, () => stream.destroy());
      return;
    }
    const { sockets } = this.needs.limits;
    this.wss.handleUpgrade(request, stream, head, (socket) => {
      sockets.add(visitor.address);
      socket.once("close", () => sockets.remove(visitor.address));
      this.limitBytes(socket, stream);
      this.wss.emit("connection", socket, request);
    });
  }

  /** Resolves once the sockets, which their rooms have closed, have sent their last. */
  async close(): Promise<void> {
    clearInterval(this.pingInterval);
    const deadline = setTimeout(() => this.wss.clients.forEach((socket) => socket.terminate()), FAREWELL_MS);
    await new Promise((resolve) => this.wss.close(resolve));
    clearTimeout(deadline);
  }

  /** The answer is the same whether or not there is such a room, so it is of no use for guessing codes. */
  private refusalOf({ address, origin, isOwnOrigin }: Visitor, path: string): number | undefined {
    const { rooms, limits } = this.needs;
    const [, code = "", sessionId = ""] = SOCKET_PATH.exec(path) ?? [];
    const reservation = rooms.find(code)?.reservationOf(sessionId);
    // A page that a joined process has served comes with the origin that was checked there.
    if (!isOwnOrigin && origin !== reservation?.origin) return 403;
    if (!limits.mayOpenSocket(address)) return 429;
    if (reservation) return undefined;
    limits.noteWrongTry(address);
    return 404;
  }

  /** Counted on the stream, where pings and unfinished messages count too. */
  private limitBytes(socket: PlayerSocket, stream: Duplex): void {
    const { now } = this.needs;
    const allowance = new Allowance(SOCKET_BYTES, now());
    const count = ({ length }: Buffer): void => {
      if (allowance.spend(length, now())) return;
      stream.off("data", count);
      new SocketPeer(socket).dismiss("tooFast");
      socket.pause();
      setTimeout(() => socket.terminate(), FAREWELL_MS);
    };
    stream.on("data", count);
  }
}
