import { ReplayError } from "./faults.ts";
import { requireWithinLimits } from "./format.ts";
import { FIRST_VERSION, type Replay, versionOf } from "./replay.ts";

// A file is the mark, a byte for the version, four for the length of the rest, and then a body of JSON in gzip.
const MARK = new TextEncoder().encode("B&SR");
export const VERSION_AT = 4;
export const LENGTH_AT = 5;
export const HEAD_BYTES = 9;

/** The content of version 1, with a body that is packed for a link. */
export const PACKED_VERSION = 2;
/** From version 3 on, a packed body follows this byte, with which gzip never starts. */
export const PACKED_MARK = 0;

export const REPLAY_EXTENSION = "bsreplay";

const MEGABYTE = 1_000_000;
const MOST_FILE_BYTES = MEGABYTE;
const MOST_UNPACKED_BYTES = 8 * MEGABYTE;

export async function writeReplayFile(replay: Replay): Promise<Blob> {
  requireWithinLimits(replay);
  const json = new Blob([JSON.stringify(replay)]);
  requireUnpackedSize(json.size);
  const body = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  requireReplaySize(HEAD_BYTES + body.size);
  return fileAround(body, versionOf(replay));
}

export function packedFile(body: Uint8Array<ArrayBuffer>, version: number): Blob {
  return version === FIRST_VERSION
    ? fileAround(new Blob([body]), PACKED_VERSION)
    : fileAround(new Blob([Uint8Array.of(PACKED_MARK), body]), version);
}

function fileAround(body: Blob, version: number): Blob {
  const head = new Uint8Array(HEAD_BYTES);
  head.set([...MARK, version]);
  new DataView(head.buffer).setUint32(LENGTH_AT, body.size);
  return new Blob([head, body], { type: "application/octet-stream" });
}

/** Also true of a start that is too short to tell. */
export function startsLikeReplay(start: Uint8Array): boolean {
  return start.subarray(0, MARK.length).every((byte, index) => byte === MARK[index]);
}

export function requireReplaySize(bytes: number): void {
  requireSize(bytes, MOST_FILE_BYTES, "fileTooLarge");
}

export function requireUnpackedSize(bytes: number): void {
  requireSize(bytes, MOST_UNPACKED_BYTES, "unpacksTooLarge");
}

function requireSize(bytes: number, most: number, kind: "fileTooLarge" | "unpacksTooLarge"): void {
  if (bytes > most) throw new ReplayError({ kind, megabytes: most / MEGABYTE });
}
