import { TICKS_PER_SECOND } from "../core/simulation.ts";

/** A match stands at `tick` until the server's time is `atMs`, and then runs at `speed`. A pause has speed 0. */
export interface MatchClock {
  readonly tick: number;
  readonly atMs: number;
  readonly speed: number;
}

/** With its fraction. The server closes a tick as soon as this reaches it. */
export function tickAt({ tick, atMs, speed }: MatchClock, serverMs: number): number {
  return tick + (Math.max(0, serverMs - atMs) * speed * TICKS_PER_SECOND) / 1000;
}

export function isRunningAt({ atMs, speed }: MatchClock, serverMs: number): boolean {
  return speed > 0 && serverMs >= atMs;
}
