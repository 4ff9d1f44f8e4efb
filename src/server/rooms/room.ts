import { type JoinRequest, readClientMessage } from "../../engine/net/client-messages.ts";
import { IDLE_MS } from "../../engine/net/limits.ts";
import { type Ending, Refusal } from "../../engine/net/refusal.ts";
import type { RoomView } from "../../engine/net/server-messages.ts";
import { takeLobbyMessage } from "./lobby-messages.ts";
import type { Member, Peer } from "./member.ts";
import { Members } from "./members.ts";
import { takePlayMessage } from "./play-messages.ts";
import { RoomGame, type RoomGameNeeds } from "./room-game.ts";

export interface RoomNeeds extends RoomGameNeeds {
  readonly code: string;
  /** A page must have the same. */
  readonly version: string;
  /** In ms, from any start. */
  readonly now: () => number;
  readonly newToken: () => string;
  readonly onEnded: () => void;
}

/** How often it looks at who has fallen silent. */
const SETTLE_MS = 100;
const PINGS_MS = 2000;

/**
 * A room, apart from its sockets and its timer. Call `update` at least once a tick. It believes nothing that a peer
 * sends.
 */
export class Room {
  readonly game: RoomGame;
  private readonly needs: RoomNeeds;
  private readonly members: Members;
  private hasEnded = false;
  private activeMs: number;
  private settledMs = -Infinity;
  private pingsSentMs = -Infinity;
  private readonly withPingSent = new WeakSet<Member>();
  private sentView = "";

  constructor(needs: RoomNeeds) {
    this.needs = needs;
    this.members = new Members(needs.newToken);
    this.game = new RoomGame(needs, this.members);
    this.activeMs = needs.now();
  }

  /** The machines that are connected. */
  get peopleCount(): number {
    return this.members.connected.length;
  }

  /** Throws a `Refusal`. */
  join(request: JoinRequest, peer: Peer): void {
    const { game, needs } = this;
    const nowMs = needs.now();
    if (this.hasEnded) throw new Refusal("ended");
    if (request.version !== needs.version) throw new Refusal("otherVersion");
    const earlier = this.members.all;
    const member = this.members.admit(request, nowMs, (id) => game.seats.includes(id));
    // A tab that was left open connects again by itself, which is no sign of life.
    if (!earlier.includes(member)) this.activeMs = nowMs;
    if (!member.budget.spend("resync", nowMs)) throw new Refusal("tooFast");
    this.disconnect(member, "openElsewhere");
    const match = game.run?.wholeMatch();
    member.peer = peer;
    member.attempt = request.attempt;
    member.rename(request.name);
    member.heardMs = member.lookedMs = nowMs;
    for (const seat of game.seatsOf(member.id)) game.run?.match.forgetInput(seat);
    peer.send(["welcome", { code: needs.code, member: member.id, token: member.token, serverMs: nowMs }]);
    peer.send(["choice", game.choice]);
    // A page reads a match by the seats, so it must have those first.
    peer.send(["room", this.viewAt(nowMs)]);
    peer.send(match ?? ["lobby", null]);
    for (const { id, cursor } of this.members.all) if (cursor !== null) peer.send(["cursor", [id, cursor]]);
    this.settle(nowMs);
  }

  receive(peer: Peer, type: unknown, payload: unknown): void {
    const member = this.memberOn(peer);
    if (!member) return;
    const nowMs = this.needs.now();
    const message = readClientMessage(type, payload);
    if (!message || !member.budget.spend(message[0], nowMs)) {
      this.dismiss(peer, message ? "tooFast" : "badMessage");
      return;
    }
    member.heardMs = nowMs;
    if (message[0] !== "ping") this.activeMs = nowMs;
    const { game, members } = this;
    if (takePlayMessage({ game, members, member, nowMs }, message)) return;
    const denial = takeLobbyMessage(
      { game, members, member, nowMs, forget: this.forget.bind(this) },
      message,
    );
    if (denial) peer.send(["denied", denial]);
    this.settle(nowMs);
  }

  /** Its connection has closed. Its place is kept. */
  drop(peer: Peer): void {
    const member = this.memberOn(peer);
    if (member) member.peer = undefined;
  }

  /** Tells a peer why, and closes its connection. Its place is kept. */
  dismiss(peer: Peer, ending: Ending): void {
    const member = this.memberOn(peer);
    if (member) this.disconnect(member, ending);
  }

  update(): void {
    if (this.hasEnded) return;
    const { members } = this;
    const nowMs = this.needs.now();
    this.game.playDueTicks(nowMs);
    if (nowMs - this.settledMs >= SETTLE_MS) this.settle(nowMs);
    // A newcomer's first ping goes out at once.
    const hasNewPing = members.all.some((member) => member.pingMs > 0 && !this.withPingSent.has(member));
    if (nowMs - this.pingsSentMs < PINGS_MS && !hasNewPing) return;
    this.pingsSentMs = nowMs;
    const measured = members.all.filter(({ pingMs }) => pingMs > 0);
    for (const member of measured) this.withPingSent.add(member);
    members.broadcast(["pings", measured.map(({ id, pingMs }) => [id, pingMs] as const)]);
    for (const member of members.overdueAt(nowMs)) this.forget(member, "idle");
    if (nowMs - this.activeMs > IDLE_MS) this.end("idle");
  }

  end(ending: Ending): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.game.run?.match.flush();
    for (const member of this.members.all) this.disconnect(member, ending);
    this.needs.onEnded();
  }

  private settle(nowMs: number): void {
    if (this.hasEnded) return;
    this.settledMs = nowMs;
    this.members.chooseHost(nowMs);
    this.game.settle(nowMs);
    const view = this.viewAt(nowMs);
    const text = JSON.stringify(view);
    if (text !== this.sentView) this.members.broadcast(["room", view]);
    this.sentView = text;
    if (this.game.unannounced) this.members.broadcast(this.game.unannounced);
    this.game.unannounced = undefined;
  }

  private viewAt(nowMs: number): RoomView {
    const { all, host, isLocked } = this.members;
    return { members: all.map((member) => member.viewAt(nowMs)), host, isLocked, ...this.game.viewAt(nowMs) };
  }

  private memberOn(peer: Peer): Member | undefined {
    return this.members.all.find((member) => member.peer === peer);
  }

  private forget(member: Member, ending: Ending): void {
    this.disconnect(member, ending);
    this.members.forget(member);
    this.game.unseat(member.id);
    if (this.members.all.length === 0) this.end("ended");
  }

  private disconnect(member: Member, ending: Ending): void {
    const { peer } = member;
    member.peer = undefined;
    peer?.send(["ended", ending]);
    peer?.close();
  }
}
