import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { GameHost } from "../../../engine/game/host.ts";
import {
  type Controller,
  isPad,
  KEY_HALVES,
  PADS,
  shareControllers,
} from "../../../engine/input/controllers.ts";
import { type DeviceSource, deviceSource } from "../../../engine/input/device-source.ts";
import type { Runner } from "../../../engine/runner/runner.ts";
import type { TankEvent } from "../sim/events.ts";
import { MOST_SEATS } from "../sim/seats.ts";
import type { TankTypes } from "../sim/simulation.ts";
import type { TankState } from "../sim/state.ts";
import { type Party, peopleOf, type Seat } from "./party.ts";

export type DriversNeeds = Pick<GameHost, "input" | "gamepads">;

/** The people at this machine: which tank each drives, with what, and whose pad shakes. */
export class Drivers {
  /** The controller that each seat last steered with. */
  private readonly used: (Controller | undefined)[] = [];
  /** The pads that have started the run or fired in it. */
  private readonly pressedPads = new Set<Controller>();
  private readonly needs: DriversNeeds;
  private readonly seats: Signal<Party>;
  private readonly shares: ReadonlySignal<readonly Controller[][]>;
  private readonly onTouch: boolean;
  private knownPads: readonly Controller[] = [];

  /** Every seat that is driven from elsewhere counts as a bot's. */
  constructor(needs: DriversNeeds, party: Party) {
    this.needs = needs;
    this.seats = signal(party);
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
  }

  follow(runner: Runner<TankTypes>): void {
    runner.listen({
      onTick: (now, events) => {
        this.seatNewPads();
        for (const event of events) this.rumbleFor(event, now);
      },
    });
  }

  /** Reading it in a component subscribes to it. A seat that is added plays from the next match. */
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

  sourceOf(seat: number): DeviceSource {
    return deviceSource(
      this.needs.input,
      () => this.controllersOf(seat),
      (controller) => (this.used[seat] = controller),
      (controller) => this.notePress(controller),
    );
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
