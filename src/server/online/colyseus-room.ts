import { randomInt } from "node:crypto";
import { type Client, Protocol, Room as BaseRoom } from "@colyseus/core";
import { WebSocketClient } from "@colyseus/ws-transport";
import type { JoinRequest } from "../../engine/net/client-messages.ts";
import { type Ending, Refusal } from "../../engine/net/refusal.ts";
import { Room, type RoomNeeds } from "../rooms/room.ts";
import { type FrameContents, isLargeChoice } from "./frames.ts";
import { Inbox } from "./inbox.ts";
import { logFault } from "./log.ts";
import { newPass, newToken } from "./room-pass.ts";
import { RESERVATION_MS } from "./server-limits.ts";
import { SocketPeer } from "./socket-peer.ts";
import type { Turns } from "./turns.ts";

export type SharedRoomNeeds = Pick<RoomNeeds, "games" | "version" | "now" | "noteLateness">;

export interface ColyseusRoomNeeds extends SharedRoomNeeds {
  readonly code: string;
  readonly turns: Turns;
  readonly onCreated: (room: ColyseusRoom) => void;
  readonly onEnded: () => void;
}

/** What a seat reservation holds. It may have been made by another process. */
export interface Reservation {
  readonly request: JoinRequest;
  readonly address: string;
  /** That of the page which asked for it. */
  readonly origin: string | undefined;
}

export type RoomListing = BaseRoom["listing"];

/** What the room's listing holds. No page is sent it. */
export interface RoomMetadata {
  readonly pass: string;
}

interface Arrival {
  readonly peer: SocketPeer;
  readonly inbox: Inbox;
  readonly atMs: number;
  /** Until the page has answered Colyseus's greeting, and so is listening. */
  request: JoinRequest | undefined;
}

/** Gives a `Room` its sockets, and keeps its faults from the rest of the process. */
export class ColyseusRoom extends BaseRoom {
  // Places outlast connections, so the room itself says when it has ended. It has no state to patch.
  override autoDispose = false;
  override patchRate = 0;
  protected override seatReservationTime = RESERVATION_MS / 1000;
  wasEntered = false;
  private needs!: ColyseusRoomNeeds;
  private room!: Room;
  private createdMs = 0;
  private hasEnded = false;
  private hasHadLargeChoice = false;
  private readonly arrivals = new Map<Client, Arrival>();

  get peopleCount(): number {
    return this.room.peopleCount;
  }

  override onCreate({ needs }: { readonly needs: ColyseusRoomNeeds }): void {
    this.needs = needs;
    this.roomId = needs.code;
    const pass = newPass();
    this.listing.private = true;
    this.listing.metadata = { pass } satisfies RoomMetadata;
    this.createdMs = needs.now();
    this.room = new Room({
      ...needs,
      newSeed: () => randomInt(2 ** 31),
      newToken: () => newToken(pass),
      onEnded: () => this.close("ended"),
    });
    needs.onCreated(this);
  }

  override onJoin(client: Client, { request, address }: Reservation): void {
    if (!(client instanceof WebSocketClient)) throw new TypeError("A room takes only WebSockets.");
    const peer = new SocketPeer(client.ref);
    const inbox = new Inbox({
      deliver: (contents) => this.isolated(() => this.deliver(peer, contents)),
      hasHadLargeChoice: () => this.hasHadLargeChoice,
      awaitTurn: (work) => this.needs.turns.add(address, work),
    });
    this.arrivals.set(client, { peer, inbox, request, atMs: this.needs.now() });
  }

  override onLeave(client: Client): void {
    const arrival = this.arrivals.get(client);
    if (!arrival) return;
    this.arrivals.delete(client);
    arrival.inbox.clear();
    this.isolated(() => this.room.drop(arrival.peer));
  }

  reservationOf(sessionId: string): Reservation | undefined {
    return this.hasReservedSeat(sessionId) ? (this.reservedSeats[sessionId]?.[0] as Reservation) : undefined;
  }

  update(): void {
    this.isolated(() => this.room.update());
  }

  /** Gives up on those who were expected and have not come. */
  expire(): void {
    const overdueMs = this.needs.now() - RESERVATION_MS;
    for (const { peer, request, atMs } of this.arrivals.values())
      if (request && atMs < overdueMs) peer.close();
    if (!this.wasEntered && this.createdMs < overdueMs) this.end("idle");
  }

  end(ending: Ending): void {
    this.isolated(() => {
      for (const { peer, request } of this.arrivals.values()) if (request) peer.dismiss(ending);
      this.room.end(ending);
    });
  }

  /** In place of Colyseus's reader, which would unpack anything, and throws on some frames. */
  protected override _onMessage(client: Client, frame: Buffer): void {
    const arrival = this.arrivals.get(client);
    if (!arrival?.peer.isOpen) return;
    const { peer, inbox, request } = arrival;
    arrival.request = undefined;
    this.hasHadLargeChoice ||= isLargeChoice(frame);
    if (!request) inbox.receive(frame);
    else if (frame[0] === Protocol.JOIN_ROOM) this.isolated(() => this.admit(request, peer));
    else peer.dismiss("badMessage");
  }

  private deliver(peer: SocketPeer, contents: FrameContents): void {
    if (typeof contents === "string") this.room.dismiss(peer, contents);
    else this.room.receive(peer, ...contents);
  }

  private admit(request: JoinRequest, peer: SocketPeer): void {
    try {
      this.room.join(request, peer);
      this.wasEntered = true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      peer.dismiss(error.ending);
    }
  }

  private isolated(work: () => void): void {
    if (this.hasEnded) return;
    try {
      work();
    } catch (fault) {
      logFault("A room has failed", fault);
      // As when a process dies, its players keep their match.
      this.close("serverGone");
    }
  }

  private close(ending: Ending): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    for (const { peer } of this.arrivals.values()) peer.dismiss(ending);
    // Colyseus would keep the room until every reservation has run out.
    for (const timeout of Object.values(this.reservedSeatTimeouts)) clearTimeout(timeout);
    this.reservedSeats = {};
    this.needs.onEnded();
    void this.disconnect();
  }
}
