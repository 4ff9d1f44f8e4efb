import type { GameTypes } from "../core/simulation.ts";
import type { RecordableSimulation } from "../replay/recordable.ts";
import {
  CHECKSUM_TICKS,
  checksumOf,
  FIRST_VERSION,
  type Part,
  type Replay,
  ticksOf,
} from "../replay/replay.ts";

/** A log as plain data, for another machine. */
export interface LogContents<T extends GameTypes = GameTypes> {
  readonly finished: Part[];
  readonly open: Part;
  readonly state: T["state"];
  readonly position: number;
}

/** The confirmed inputs of a run so far, and the state that they lead to. A runner adds to it. */
export class MatchLog<T extends GameTypes = GameTypes> {
  readonly simulation: RecordableSimulation<T>;
  /** Whether the run was taken over from a replay, and so can set no record. */
  readonly practice: boolean;
  state: T["state"];
  /** The ticks logged so far. */
  position = 0;
  private finished: Part[] = [];
  /** The part in play, which lacks its last checksum. */
  private open: Part;
  private cameraSwitches: number[] = [];

  constructor(simulation: RecordableSimulation<T>, setup: T["setup"], practice = false) {
    this.simulation = simulation;
    this.practice = practice;
    this.state = simulation.create(setup);
    this.open = emptyPart(setup);
  }

  /** The log of a replay up to `state`, which lies in the part of that index. */
  static cutFrom<T extends GameTypes>(
    simulation: RecordableSimulation<T>,
    { parts, cameraSwitches, practice }: Replay,
    index: number,
    state: T["state"],
  ): MatchLog<T> {
    const open = cutPart(parts[index] ?? emptyPart(undefined), state.tick);
    const log = new MatchLog(simulation, open.setup, practice);
    log.state = state;
    log.open = open;
    log.finished = parts.slice(0, index);
    log.position = log.finished.reduce((sum, part) => sum + ticksOf(part), state.tick);
    log.cameraSwitches = cameraSwitches.filter((at) => at <= log.position);
    return log;
  }

  /** It takes the contents for its own, and does not check them. */
  static from<T extends GameTypes>(
    simulation: RecordableSimulation<T>,
    contents: LogContents<T>,
  ): MatchLog<T> {
    return Object.assign(new MatchLog(simulation, contents.open.setup), contents);
  }

  get partCount(): number {
    return this.finished.length + 1;
  }

  /** Not a copy, so later play changes it. */
  contents(): LogContents<T> {
    const { finished, open, state, position } = this;
    return { finished, open, state, position };
  }

  /** That of the part in play. */
  get setup(): T["setup"] {
    return this.open.setup;
  }

  /** An empty log for a new run. What follows practice is practice too, since its setup may be anybody's. */
  another(setup: T["setup"]): MatchLog<T> {
    return new MatchLog(this.simulation, setup, this.practice);
  }

  /** Starts the next part, and returns its state. */
  begin(setup: T["setup"]): T["state"] {
    if (this.state.tick > 0) this.finished.push(this.closed());
    this.open = emptyPart(setup);
    return (this.state = this.simulation.create(setup));
  }

  /** Comes before the tick is played. Returns the inputs as a replay will give them. */
  addTick(inputs: readonly T["input"][]): readonly T["input"][] {
    const { simulation, state } = this;
    const { codes, holds, checksums } = this.open;
    if (state.tick > 0 && state.tick % CHECKSUM_TICKS === 0) checksums.push(checksumOf(simulation, state));

    const code = simulation.inputs.encode(inputs);
    const held = holds.at(-1);
    if (held && codes.at(-1) === code) holds[holds.length - 1] = held + 1;
    else this.add(code, 1);
    this.position++;
    return simulation.inputs.decode(code);
  }

  /** Returns the order as a replay will give it. */
  addOrder(order: T["order"]): T["order"] {
    const { orders, name } = this.simulation;
    if (!orders) throw new TypeError(`The game ${name} cannot log an order.`);
    const code = orders.encode(order);
    this.add(code, 0);
    return orders.decode(code);
  }

  noteCamera(tilted: boolean): void {
    const switches = this.cameraSwitches;
    if (tilted === (switches.length % 2 === 1)) return;
    if (switches.at(-1) === this.position) switches.pop();
    else switches.push(this.position);
  }

  /** The run so far. Later play does not change it. */
  replay(): Replay {
    const begun = this.state.tick > 0 || this.finished.length === 0;
    const parts = this.finished.concat(begun ? this.closed() : []);
    const version = Math.max(
      ...parts.map((part) => this.simulation.replayVersionOf?.(part) ?? FIRST_VERSION),
    );
    return {
      ...(version > FIRST_VERSION && { version }),
      game: this.simulation.name,
      parts,
      cameraSwitches: [...this.cameraSwitches],
      practice: this.practice,
    };
  }

  private add(code: number, hold: number): void {
    this.open.codes.push(code);
    this.open.holds.push(hold);
  }

  private closed(): Part {
    const { setup, codes, holds, checksums } = this.open;
    const last = checksumOf(this.simulation, this.state);
    return { setup, codes: [...codes], holds: [...holds], checksums: [...checksums, last] };
  }
}

function emptyPart(setup: unknown): Part {
  return { setup, codes: [], holds: [], checksums: [] };
}

/** The first ticks of a part, with the orders that follow the last of them. */
function cutPart({ setup, codes, holds, checksums }: Part, ticks: number): Part {
  const kept: number[] = [];
  let left = ticks;
  for (const hold of holds) {
    if (hold > 0 && left === 0) break;
    kept.push(Math.min(hold, left));
    if (hold > left) break;
    left -= hold;
  }
  const due = Math.max(0, Math.ceil(ticks / CHECKSUM_TICKS) - 1);
  return { setup, codes: codes.slice(0, kept.length), holds: kept, checksums: checksums.slice(0, due) };
}
