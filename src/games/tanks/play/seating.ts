import type { StandInWork } from "../../../engine/net/server-messages.ts";
import type { MatchLog } from "../../../engine/runner/match-log.ts";
import { Runner } from "../../../engine/runner/runner.ts";
import { type InputSource, liveSource } from "../../../engine/runner/sources.ts";
import type { Bot } from "../bot/bot.ts";
import { createTeammate } from "../bot/teammate.ts";
import { botFieldsOf, isBot } from "../sim/seats.ts";
import type { TankTypes } from "../sim/simulation.ts";
import type { TankSetup } from "../sim/state.ts";
import { Drivers, type DriversNeeds } from "./drivers.ts";
import { botsOf, type Party, peopleOf, seated } from "./party.ts";

/** A party at play on a log, at this machine or in a room. The run of every mode has one. */
export interface Seating {
  readonly log: MatchLog<TankTypes>;
  readonly runner: Runner<TankTypes>;
  readonly drivers: Drivers;
  /** The party of the present match. Whoever joins on its result had no part in it. */
  readonly playing: Party;
  /** The seats that people at this machine have in the present match. Only they set records. */
  readonly ownSeats: readonly number[];
  /** Goes on to another match in the same log, with the party as it is now. In a room, the server does that. */
  begin?(setup: TankSetup): void;
  /** People have names only in a room. */
  nameOf?(seat: number): string | undefined;
  /** Only in a room does the bot drive for a person who is away. */
  standInWorkIn?(seat: number): StandInWork | undefined;
}

/** Whether someone at this machine has played the present match, and not watched it or left it to the bot. */
export function hasPlayed(seating: Seating): boolean {
  return seating.ownSeats.some((seat) => !seating.standInWorkIn?.(seat)?.isLong);
}

/** Everybody plays at this machine, and so do the bots. */
export class LocalSeating implements Seating {
  readonly log: MatchLog<TankTypes>;
  readonly runner: Runner<TankTypes>;
  readonly drivers: Drivers;
  playing: Party;
  private readonly botFor: (seat: number) => Bot;

  /** A new log's setup should come from `seated`. `botFor` is called for each match, since a bot remembers. */
  constructor(needs: DriversNeeds, log: MatchLog<TankTypes>, party: Party, botFor = createTeammate) {
    const { state } = log;
    this.log = log;
    this.botFor = botFor;
    // In a saved run, a pad may have taken a bot's seat on the result.
    this.playing = party
      .slice(0, state.players.length)
      .map((seat, at) => (state.outcome !== "playing" && isBot(state, at) ? "bot" : seat));
    this.drivers = new Drivers(needs, party);
    // A match that is taken over may have had other bots.
    if (state.outcome === "playing") {
      delete state.withBot;
      delete state.bots;
      Object.assign(state, botFieldsOf(botsOf(party), state.players.length));
    }
    this.runner = Runner.logging(log, this.sourcesFor(state.players.length));
    this.drivers.follow(this.runner);
  }

  get ownSeats(): number[] {
    return peopleOf(this.playing);
  }

  begin(setup: TankSetup): void {
    this.playing = this.drivers.party;
    this.runner.begin({ setup: seated(setup, this.playing), seats: this.sourcesFor(setup.players.length) });
  }

  private sourcesFor(seats: number): InputSource<TankTypes>[] {
    return this.drivers.party
      .slice(0, seats)
      .map((who, seat) => (who === "bot" ? liveSource(this.botFor(seat)) : this.drivers.sourceOf(seat)));
  }
}
