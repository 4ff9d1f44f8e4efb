import type { GameTypes } from "../core/simulation.ts";
import type { Codec } from "../replay/recordable.ts";
import type { LiveSource } from "../runner/sources.ts";
import type { OwnInputs } from "./predicted-match.ts";

/** Reads the seats that this machine has, and sends each input when it changes. */
export class OwnSeats<T extends GameTypes> {
  /** One for each seat that this machine has, in the order of the seats. The game's run fills it. */
  sources: readonly LiveSource<T>[] = [];
  private readonly codec: Codec<readonly T["input"][]>;
  private readonly send: (tick: number, seat: number, code: number) => void;
  private readonly sent = new Map<number, number>();

  constructor(codec: OwnSeats<T>["codec"], send: OwnSeats<T>["send"]) {
    this.codec = codec;
    this.send = send;
  }

  read(seats: readonly number[], state: T["state"], tick: number): OwnInputs<T> {
    const inputs = new Map<number, T["input"]>();
    seats.forEach((seat, index) => {
      const source = this.sources[index];
      if (!source) return;
      const input = source.read(state);
      const code = this.codec.encode([input]);
      if (code !== this.sent.get(seat)) this.send(tick, seat, code);
      this.sent.set(seat, code);
      inputs.set(seat, input);
    });
    return inputs;
  }

  /** Lets go of every key, so that a tank does not drive on while its player is elsewhere. */
  release(tick: number): void {
    const idle = this.codec.encode([]);
    for (const [seat, code] of this.sent) if (code !== idle) this.send(tick, seat, idle);
    this.sent.clear();
  }
}
