import { describeValue } from "../core/describe-value.ts";
import { hashOfState } from "../core/hash.ts";
import type { Match } from "../core/match.ts";
import type { GameTypes } from "../core/simulation.ts";
import { ReplayError } from "../replay/faults.ts";
import { writeReplayFile } from "../replay/file.ts";
import type { RecordableSimulation } from "../replay/recordable.ts";
import { copyState } from "../runner/copy-state.ts";
import { replayFaults } from "../words/en/faults.ts";
import { inWords } from "../words/wording.ts";
import { InputHistory } from "./input-history.ts";

/** What a game adds to its simulation, for other people's programs to play it. */
export interface HeadlessGame<T extends GameTypes, Input, Snapshot> {
  readonly simulation: RecordableSimulation<T>;
  /** Checks inputs from untyped code, then notes and plays them. If it throws, it has changed nothing. */
  readonly step: (state: T["state"], inputs: readonly Input[], history: InputHistory) => T["event"][];
  readonly snapshot: (state: T["state"]) => Snapshot;
}

/** Its methods are bound, so that they can be passed on alone. */
export class HeadlessMatch<T extends GameTypes, Input, Snapshot> implements Match<
  Input,
  T["event"],
  Snapshot
> {
  readonly #game: HeadlessGame<T, Input, Snapshot>;
  readonly #setup: T["setup"];
  readonly #state: T["state"];
  readonly #history: InputHistory;

  constructor(
    game: HeadlessGame<T, Input, Snapshot>,
    setup: T["setup"],
    state = game.simulation.create(setup),
    history = new InputHistory(),
  ) {
    this.#game = game;
    this.#setup = setup;
    this.#state = state;
    this.#history = history;
  }

  /** For our own bots. Nothing, unless it is a match of that game. */
  static stateOf<T extends GameTypes>(
    simulation: RecordableSimulation<T>,
    match: unknown,
  ): T["state"] | undefined {
    const isMatch = typeof match === "object" && match !== null && #state in match;
    return isMatch && Object.is(match.#game.simulation, simulation) ? match.#state : undefined;
  }

  readonly step = (inputs: readonly Input[] = []): T["event"][] => {
    if (!Array.isArray(inputs)) throw new TypeError(`step takes a list, not ${describeValue(inputs)}.`);
    return this.#game.step(this.#state, inputs, this.#history);
  };

  readonly snapshot = (): Snapshot => this.#game.snapshot(this.#state);

  readonly hash = (): string => hashOfState(this.#state);

  readonly clone = (): Match<Input, T["event"], Snapshot> =>
    new HeadlessMatch(
      this.#game,
      this.#setup,
      copyState(this.#game.simulation, this.#state),
      this.#history.fork(),
    );

  readonly replay = async (): Promise<Uint8Array> => {
    const replay = this.#history.replay(this.#game.simulation, this.#setup, this.#state.tick);
    try {
      return new Uint8Array(await (await writeReplayFile(replay)).arrayBuffer());
    } catch (error) {
      throw error instanceof ReplayError ? new RangeError(inWords(replayFaults, error.fault)) : error;
    }
  };
}
