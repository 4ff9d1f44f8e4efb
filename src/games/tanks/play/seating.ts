import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { GameHost } from "../../../engine/game/host.ts";
import {
  type Controller,
  isPad,
  KEY_HALVES,
  PADS,
  shareControllers,
} from "../../../engine/input/controllers.ts";
import { deviceSource } from "../../../engine/input/device-source.ts";
import type { MatchLog } from "../../../engine/runner/match-log.ts";
import { Runner } from "../../../engine/runner/runner.ts";
import { type InputSource, liveSource } from "../../../engine/runner/sources.ts";
import { type Bot, createBot } from "../bot/bot.ts";
import type { TankEvent } from "../sim/events.ts";
import { botFieldsOf, isBot, MOST_SEATS } from "../sim/seats.ts";
import type { TankTypes } from "../sim/simulation.ts";
import type { TankSetup, TankState } from "../sim/state.ts";
import { botsOf, type Party, peopleOf, type Seat, seated } from "./party.ts";

export type SeatingNeeds = Pick<GameHost, "input" | "gamepads">;

/** Quick enough to help, and slow enough to leave the player something to do. */
const TEAMMATE_REACTION_TICKS = 12;

function createTeammate(seat: number): Bot {
  return createBot({ seat, reactionTicks: TEAMMATE_REACTION_TICKS });
}

/** A party at play on a log: who drives each tank, with what, and whose pad shakes. The run of every mode has one. */
export class Seating {
  readonly runner: Runner<TankTypes>;
  /** The controller that each seat last steered with. */
  private readonly used: (Controller | undefined)[] = [];
  /** The pads that have started the run or fired in it. */
  private readonly pressedPads = new Set<Controller>();
  /** The party of the present match. Whoever joins on its result had no part in it. */
  playing: Party;
  private readonly needs: SeatingNeeds;
  private readonly seats: Signal<Party>;
  private readonly shares: ReadonlySignal<readonly Controller[][]>;
  private readonly botFor: (seat: number) => Bot;
  private readonly onTouch: boolean;
  private knownPads: readonly Controller[] = [];

  /** A new log's setup should come from `seated`. `botFor` is called for each match, since a bot remembers. */
  constructor(needs: SeatingNeeds, log: MatchLog<TankTypes>, party: Party, botFor = createTeammate) {
    this.needs = needs;
    this.botFor = botFor;
    this.seats = signal(party);
    const { state } = log;
    // In a saved run, a pad may have taken a bot's seat on the result.
    this.playing = party
      .slice(0, state.players.length)
      .map((seat, at) => (state.outcome !== "playing" && isBot(state, at) ? "bot" : seat));
    if (needs.input.device.peek() === "pad") this.notePress(needs.input.lastController);
    // Somebody else's press may have started the run.
    if (party.includes("touch") && peopleOf(party).length > 1 && navigator.maxTouchPoints > 0)
      needs.input.device.value = "touch";
    this.onTouch = needs.input.device.peek() === "touch";
    this.shares = computed(() => {
      const people = this.party.filter((seat) => seat !== "bot");
      return shareControllers(
        people.map((seat) => (seat === "person" ? undefined : seat)),
        this.onTouch,
      );
    });
    this.party = party;
    this.seatNewPads();
    // A match that is taken over may have had other bots.
    if (state.outcome === "playing") {
      delete state.withBot;
      delete state.bots;
      Object.assign(state, botFieldsOf(botsOf(party), state.players.length));
    }
    this.runner = Runner.logging(log, this.sourcesFor(state.players.length));
    this.runner.listen({
      onTick: (now, events) => {
        this.seatNewPads();
        for (const event of events) this.rumbleFor(event, now);
      },
    });
  }

  /** Reading it in a component subscribes to it. A seat that is added plays from the next `begin`. */
  get party(): Party {
    return this.seats.value;
  }

  set party(party: Party) {
    this.seats.value = party;
    this.needs.input.shareTouchWith(this.shares.peek().find((share) => share.includes("touch")));
  }

  /** None for a bot. */
  controllersOf(seat: number): readonly Controller[] {
    return this.shares.value[peopleOf(this.party).indexOf(seat)] ?? [];
  }

  /** The one that a person is most likely to drive with. */
  mainControllerOf(seat: number): Controller {
    const share = this.controllersOf(seat);
    const pads = this.needs.gamepads.inUse.value;
    const likely = [this.used[seat], this.party[seat], this.onTouch ? "touch" : undefined, ...pads, ...share];
    return likely.find((each): each is Controller => share.some((own) => own === each)) ?? PADS[0];
  }

  get hasRoom(): boolean {
    return peopleOf(this.party).length < MOST_SEATS;
  }

  /** Those that cannot join, since they are somebody's or may be. */
  get takenPads(): Controller[] {
    const taken = this.settledParty().flatMap<Seat>((seat, at) =>
      seat === "person" ? this.controllersOf(at) : seat,
    );
    return PADS.filter((pad) => taken.includes(pad));
  }

  /** The party with one more person, on this pad. Nothing if there is no room, or if it may be somebody's own pad. */
  partyWith(pad: Controller, prefersBotSeat = false): Party | undefined {
    this.seatNewPads();
    const party = this.settledParty();
    if (!this.hasRoom || this.takenPads.includes(pad)) return undefined;
    const takesBotSeat = party.includes("bot") && (prefersBotSeat || party.length === MOST_SEATS);
    return takesBotSeat ? party.with(party.indexOf("bot"), pad) : [...party, pad];
  }

  /** Goes on to another match in the same log, with the party as it is now. */
  begin(setup: TankSetup): void {
    this.playing = this.party;
    this.runner.begin({ setup: seated(setup, this.party), seats: this.sourcesFor(setup.players.length) });
  }

  /** Each person has the controller that they last steered with, or else one that they have pressed. */
  private settledParty(): Party {
    const people = peopleOf(this.party);
    const device = this.needs.input.lastBesidesPads.value;
    const besidesPads = device ? { keys: KEY_HALVES, touch: ["touch"] as const }[device] : [];
    return this.party.map((seat, at) => {
      // One person has every controller, so what they chose earlier says little.
      const isOpen = seat === "person" || people.length === 1;
      const pressed = isOpen ? [...this.pressedPads, ...(at === people[0] ? besidesPads : [])] : [];
      const share = this.controllersOf(at);
      return [this.used[at], ...pressed].find((each) => each && share.includes(each)) ?? seat;
    });
  }

  private notePress(controller: Controller): void {
    if (isPad(controller)) this.pressedPads.add(controller);
  }

  private sourcesFor(seats: number): InputSource<TankTypes>[] {
    return this.party.slice(0, seats).map((who, seat) => {
      if (who === "bot") return liveSource(this.botFor(seat));
      const noteUse = (controller: Controller): void => void (this.used[seat] = controller);
      return deviceSource(
        this.needs.input,
        () => this.controllersOf(seat),
        noteUse,
        (controller) => this.notePress(controller),
      );
    });
  }

  /** A pad that turns up takes the place of one that is missing. After a reload, pads have other numbers. */
  private seatNewPads(): void {
    const pads = this.needs.gamepads.inUse.peek();
    if (pads === this.knownPads) return;
    const party = this.seats.peek();
    const spare = pads.filter((pad) => !this.knownPads.includes(pad) && !party.includes(pad));
    this.knownPads = pads;
    this.party = party.map((seat) => (isPad(seat) && !pads.includes(seat) ? (spare.shift() ?? seat) : seat));
  }

  private rumbleFor(event: TankEvent, { players }: TankState): void {
    const { gamepads } = this.needs;
    if (event.type === "baseRuined") gamepads.rumble(undefined, 1, 600);
    if (event.type !== "tankDestroyed") return;
    const seat = players.findIndex(({ tankId }) => tankId === event.tank);
    if (seat < 0) gamepads.rumble(undefined, 0.25, 70);
    else gamepads.rumble(this.controllersOf(seat), 0.9, 350);
  }
}
