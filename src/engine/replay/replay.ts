import { hashOf } from "../core/hash.ts";
import { type Progress, TICKS_PER_SECOND } from "../core/simulation.ts";

/** One stage of a run. */
export interface Part {
  readonly setup: unknown;
  /** `codes[n]` is the input for `holds[n]` ticks. A hold of 0 is an order, given between two ticks. */
  readonly codes: number[];
  readonly holds: number[];
  /** One after every `CHECKSUM_TICKS`, and one at the end. */
  readonly checksums: string[];
}

/** A run as plain data. A position in it counts the ticks of all its parts. */
export interface Replay {
  /** The format that it needs, if that is later than the first. */
  readonly version?: number;
  readonly game: string;
  readonly parts: readonly Part[];
  /** The positions at which the camera changed. It starts as the classic one. */
  readonly cameraSwitches: readonly number[];
  /** Whether it was taken over from another replay, and so can set no record. */
  readonly practice: boolean;
}

export const FIRST_VERSION = 1;
/** Goes up whenever an older release could not play what this one records. Links have taken 2. */
export const REPLAY_VERSION = 4;

export const CHECKSUM_TICKS = 5 * TICKS_PER_SECOND;

/** What files and saves are marked with, so that a release that cannot play one leaves it alone. */
export function versionOf({ version = FIRST_VERSION }: Replay): number {
  return version;
}

export function ticksOf({ holds }: Part): number {
  return holds.reduce((sum, hold) => sum + hold, 0);
}

export function lengthOf({ parts }: Replay): number {
  return parts.reduce((sum, part) => sum + ticksOf(part), 0);
}

export function checksumOf(simulation: { facts(state: Progress): unknown }, state: Progress): string {
  return hashOf(simulation.facts(state)).slice(0, 8);
}

/** Such as 1:05, or 1:02:05. */
export function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
