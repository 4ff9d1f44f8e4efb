import { TICKS_PER_SECOND } from "../../engine/core/simulation.ts";
import { VOTE_MS } from "../../engine/net/limits.ts";
import { tickAt } from "../../engine/net/match-clock.ts";
import type { Denial } from "../../engine/net/refusal.ts";
import type { MatchRequest, RoomRules } from "../../engine/net/room-rules.ts";
import type { ServerMessage, StandInWork } from "../../engine/net/server-messages.ts";
import { MOST_HOURS, MOST_ORDERS, MOST_PARTS } from "../../engine/replay/format.ts";
import { MatchLog } from "../../engine/runner/match-log.ts";
import { HostedMatch, type HostedMatchNeeds } from "./hosted-match.ts";
import type { Seats } from "./seats.ts";
import { StandInTally } from "./stand-in-tally.ts";
import { Votes } from "./votes.ts";

export interface HostedRunNeeds extends Pick<HostedMatchNeeds, "broadcast" | "noteLateness"> {
  readonly rules: RoomRules;
  readonly settings: unknown;
  readonly newSeed: () => number;
  readonly newMatchId: () => number;
}

/** "Get ready", after a pause. */
const RESUME_MS = 1600;
/** A match that takes a twentieth of the process would be felt in other rooms. */
const MOST_MICROSECONDS_PER_SECOND = 50_000;

/** The matches of a room, from Start until it is back in the lobby. */
export class HostedRun {
  match: HostedMatch;
  votes = new Votes();
  speed = 1;
  private readonly needs: HostedRunNeeds;
  /** The id of the first match in the present log. */
  private firstId: number;
  /** As they were when the present match began. */
  private seats: Seats;
  private tallies: readonly StandInTally[];

  constructor(needs: HostedRunNeeds, seats: Seats, nowMs: number) {
    const { rules } = needs;
    this.needs = needs;
    this.seats = seats;
    this.tallies = seats.map(() => new StandInTally());
    this.match = this.host(
      new MatchLog(rules.simulation, rules.firstSetup(this.requestFor(seats))),
      seats,
      nowMs,
    );
    this.firstId = this.match.id;
  }

  get isPaused(): boolean {
    return this.match.clock.speed === 0;
  }

  get standInWork(): StandInWork[] {
    return this.tallies.map(({ work }) => work);
  }

  /** Why it cannot go on, if it has outgrown the server or what a replay can hold. */
  get excess(): Denial | undefined {
    const { log, orderCount } = this.match;
    if (this.isTooHeavyAt(this.speed)) return "tooHeavy";
    const isTooLong =
      orderCount >= MOST_ORDERS ||
      log.partCount >= MOST_PARTS ||
      log.position >= (MOST_HOURS * 3600 - 1) * TICKS_PER_SECOND;
    return isTooLong ? "tooLong" : undefined;
  }

  /** For a page that needs the state. The others first get the ticks that lead up to it. */
  wholeMatch(): ServerMessage {
    this.match.flush();
    return ["match", { id: this.match.id, run: this.firstId, log: this.match.log.contents() }];
  }

  togglePause(nowMs: number): void {
    const { tick } = this.match.log.state;
    const [atMs, speed] = this.isPaused ? [nowMs + RESUME_MS, this.speed] : [nowMs, 0];
    this.match.clock = { tick, atMs, speed };
    this.votes.pausedBy = speed === 0 ? this.votes.pause : undefined;
    this.votes.pause = [];
  }

  setSpeed(speed: number, nowMs: number): void {
    if (speed !== 1 && !this.needs.rules.speeds?.includes(speed)) return;
    this.speed = speed;
    const { clock } = this.match;
    if (!this.isPaused)
      this.match.clock = { tick: tickAt(clock, nowMs), atMs: Math.max(nowMs, clock.atMs), speed };
  }

  /** A fight that is too large for its speed goes on at the fastest that the server can afford. */
  slowIfHeavy(nowMs: number): void {
    if (!this.isTooHeavyAt(this.speed)) return;
    const affordable = this.needs.rules.speeds?.filter((speed) => !this.isTooHeavyAt(speed)) ?? [];
    this.setSpeed(Math.max(1, ...affordable), nowMs);
  }

  voteNext(member: number, choice: string | undefined, nowMs: number): void {
    const { rules, settings } = this.needs;
    this.votes.voteNext(member, choice);
    // Only for the first vote, since a game may read its whole pack to answer.
    this.votes.nextAtMs ??= nowMs + (rules.voteMs?.(settings, this.match.log.state) ?? VOTE_MS);
  }

  /** Goes on from a result. Returns the message that tells the pages. */
  next(seats: Seats, nowMs: number): ServerMessage {
    const { rules } = this.needs;
    const { log } = this.match;
    const newcomers = seats.flatMap((holder, seat) =>
      holder === "bot" || holder === this.seats[seat] ? [] : seat,
    );
    const finished = { setup: log.setup, state: log.state, choice: this.votes.choice, newcomers };
    const { setup, isNewRun } = rules.setupAfter(this.requestFor(seats), finished);
    if (!isNewRun) log.begin(setup);
    this.votes = new Votes();
    this.speed = 1;
    this.tallies = seats.map(
      (_, seat) => new StandInTally(isNewRun || newcomers.includes(seat) ? undefined : this.tallies[seat]),
    );
    this.seats = seats;
    this.match = this.host(isNewRun ? log.another(setup) : log, seats, nowMs, finished.state);
    if (isNewRun) this.firstId = this.match.id;
    return isNewRun ? this.wholeMatch() : ["nextMatch", { id: this.match.id, setup }];
  }

  private isTooHeavyAt(speed: number): boolean {
    const { simulation, state } = this.match.log;
    return (simulation.effortOf?.(state) ?? 0) * TICKS_PER_SECOND * speed > MOST_MICROSECONDS_PER_SECOND;
  }

  private requestFor(seats: Seats): MatchRequest<unknown> {
    const { settings, newSeed } = this.needs;
    return { settings, seats: seats.map((holder) => (holder === "bot" ? "bot" : "person")), seed: newSeed() };
  }

  private host(log: MatchLog, seats: Seats, nowMs: number, last?: MatchLog["state"]): HostedMatch {
    const { rules, settings, broadcast, noteLateness, newMatchId } = this.needs;
    const createBot: HostedMatchNeeds["createBot"] = (seat) => rules.createBot?.(settings, log.setup, seat);
    const scoreOf = (seat: number): number => rules.scoreOf?.(log.state, seat) ?? 0;
    const noteBotTick = (seat: number, score: number): void => {
      if (seats[seat] !== "bot") this.tallies[seat]?.noteTick(score);
    };
    const clock = { tick: 0, atMs: nowMs + rules.curtainMs(log.state, last), speed: 1 };
    return new HostedMatch(
      { seats: seats.length, createBot, scoreOf, noteBotTick, broadcast, noteLateness },
      newMatchId(),
      log,
      clock,
    );
  }
}
