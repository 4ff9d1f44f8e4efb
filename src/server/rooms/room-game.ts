import { MOST_SEATS } from "../../engine/net/limits.ts";
import type { Denial } from "../../engine/net/refusal.ts";
import type { RoomRules } from "../../engine/net/room-rules.ts";
import type { GameChoice, RoomView, ServerMessage, ShortChoice } from "../../engine/net/server-messages.ts";
import { restored, shortened } from "../../engine/net/short-choice.ts";
import { votersOf } from "../../engine/net/voting.ts";
import { HostedRun, type HostedRunNeeds } from "./hosted-run.ts";
import type { Members } from "./members.ts";
import { type Claim, type Seats, seatsForNextMatch, seatsInLobby, swapped, withBotsUpTo } from "./seats.ts";

export interface RoomGameNeeds extends Pick<HostedRunNeeds, "newSeed" | "noteLateness"> {
  /** A new room has the first. */
  readonly games: readonly [RoomRules, ...RoomRules[]];
}

/** A seat is kept through a reload, but not for someone who has closed the tab. */
const GONE_MS = 15_000;

/** What a room plays, in which seats, and how far it has got. */
export class RoomGame {
  seats: Seats = [];
  /** None in the lobby. */
  run: HostedRun | undefined;
  /** The start of a match, until the pages have the seats and the clock to play it by. */
  unannounced: ServerMessage | undefined;
  private readonly needs: RoomGameNeeds;
  private readonly members: Members;
  private rules: RoomRules;
  private settings: unknown;
  private lastMatchId = 0;
  /** The seats whose bots the host did not add. They go when the match does. */
  private spareBots = new Set<number>();

  constructor(needs: RoomGameNeeds, members: Members) {
    this.needs = needs;
    this.members = members;
    [this.rules] = needs.games;
    this.settings = this.rules.defaultSettings;
  }

  get choice(): GameChoice {
    return { game: this.rules.simulation.name, settings: this.settings };
  }

  seatsOf(member: number): number[] {
    return this.seats.flatMap((holder, seat) => (holder === member ? seat : []));
  }

  /** None where all play together. */
  teamOf(seat: number): number | undefined {
    return this.rules.teamOf?.(this.settings, seat);
  }

  choose(choice: ShortChoice): Denial | undefined {
    if (this.run) return undefined;
    const before = this.choice;
    const { game, settings } = restored(choice, before);
    const rules = this.needs.games.find(({ simulation }) => simulation.name === game);
    if (!rules) return "badSettings";
    try {
      this.settings = rules.readSettings(settings);
    } catch {
      return "badSettings";
    }
    this.rules = rules;
    this.members.broadcast(["choice", shortened(this.choice, [before])]);
    return undefined;
  }

  addBot(): Denial | undefined {
    if (this.run || this.seats.length >= MOST_SEATS) return "noFreeSeat";
    this.seats = [...this.seats, "bot"];
    return undefined;
  }

  removeBot(seat: number): void {
    if (!this.run && this.seats[seat] === "bot") this.seats = this.seats.toSpliced(seat, 1);
  }

  swapSeats(first: number, second: number): void {
    if (!this.run) this.seats = swapped(this.seats, first, second);
  }

  /** In a match the bot takes over for good. */
  unseat(id: number): void {
    if (this.run) this.reseat(this.seats.map((holder) => (holder === id ? "bot" : holder)));
  }

  start(nowMs: number): void {
    if (this.run) return;
    const { rules, settings, members } = this;
    this.arrangeLobby(nowMs);
    this.reseat(withBotsUpTo(this.seats, rules.seatingOf(settings).least));
    const broadcast = members.broadcast.bind(members);
    const newMatchId = (): number => ++this.lastMatchId;
    this.run = new HostedRun({ ...this.needs, rules, settings, broadcast, newMatchId }, this.seats, nowMs);
    this.unannounced = this.run.wholeMatch();
  }

  toLobby(): void {
    if (!this.run) return;
    this.run.match.flush();
    this.run = this.unannounced = undefined;
    this.seats = this.seats.filter((holder, seat) => holder !== "bot" || !this.spareBots.has(seat));
    this.spareBots.clear();
    this.members.broadcast(["lobby", null]);
  }

  playDueTicks(nowMs: number): void {
    this.run?.match.update(
      nowMs,
      (seat) => this.members.find(this.seats[seat])?.needsStandInAt(nowMs) ?? true,
    );
  }

  /** Does what follows from the votes, and from who is there. */
  settle(nowMs: number): void {
    const { run } = this;
    run?.slowIfHeavy(nowMs);
    const excess = run?.excess;
    if (excess) {
      this.members.broadcast(["denied", excess]);
      this.toLobby();
    }
    if (!run || excess) {
      this.arrangeLobby(nowMs);
      return;
    }
    run.votes.keepThoseOf(this.members.all.map(({ id }) => id));
    const voters = this.votersAt(nowMs);
    if (!run.match.isOver && run.votes.isPauseCarried(voters, run.isPaused)) run.togglePause(nowMs);
    if (!run.votes.isNextCarried(voters, nowMs)) return;
    this.reseat(seatsForNextMatch(this.seats, this.claimsAt(nowMs)));
    this.unannounced = run.next(this.seats, nowMs);
  }

  votersAt(nowMs: number): number[] {
    return votersOf({ members: this.members.all.map((member) => member.viewAt(nowMs)), seats: this.seats });
  }

  viewAt(nowMs: number): Omit<RoomView, "members" | "host" | "isLocked"> {
    const { seats, run } = this;
    const isPlayed = run && !run.match.isOver && !run.isPaused && nowMs > run.match.clock.atMs;
    const hasStandIn = (seat: number): boolean =>
      this.members.find(seats[seat])?.needsStandInAt(nowMs) === true;
    return {
      seats,
      standIns: isPlayed && this.rules.createBot ? [...seats.keys()].filter(hasStandIn) : [],
      standInWork: run?.standInWork,
      clock: run?.match.clock,
      speed: run?.speed ?? 1,
      pauseVotes: run?.votes.pause ?? [],
      pausedBy: run?.votes.pausedBy,
      nextVotes: run?.votes.next ?? [],
      nextAtMs: run?.votes.nextAtMs,
    };
  }

  private arrangeLobby(nowMs: number): void {
    this.seats = seatsInLobby(this.seats, this.claimsAt(nowMs), this.rules.seatingOf(this.settings).hasBots);
  }

  private reseat(seats: Seats): void {
    for (const [seat, holder] of seats.entries())
      if (holder === "bot" && this.seats[seat] !== "bot") this.spareBots.add(seat);
    this.seats = seats;
  }

  private claimsAt(nowMs: number): Claim[] {
    const { oneSeatEach } = this.rules.seatingOf(this.settings);
    return this.members.all.map(({ id, wantsSeats, heardMs }) => ({
      id,
      wantsSeats: oneSeatEach ? Math.min(1, wantsSeats) : wantsSeats,
      isGone: nowMs - heardMs > GONE_MS,
    }));
  }
}
