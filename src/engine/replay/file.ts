import { ReplayError } from "./faults.ts";
import { readReplay, requireKnownVersion, requireWithinLimits } from "./format.ts";
import { FIRST_VERSION, type Replay, versionOf } from "./replay.ts";

// A file is the mark, a byte for the version, four for the length of the rest, and then a body of JSON in gzip.
const MARK = new TextEncoder().encode("B&SR");
const VERSION_AT = 4;
const LENGTH_AT = 5;
const HEAD_BYTES = 9;

/** The content of version 1, with a body that is packed for a link. */
const PACKED_VERSION = 2;
/** From version 3 on, a packed body follows this byte, with which gzip never starts. */
const PACKED_MARK = 0;

export const REPLAY_EXTENSION = "bsreplay";

const MEGABYTE = 1_000_000;
const MOST_FILE_BYTES = MEGABYTE;
const MOST_UNPACKED_BYTES = 8 * MEGABYTE;
const PIECE_BYTES = 4096;

export async function writeReplayFile(replay: Replay): Promise<Blob> {
  requireWithinLimits(replay);
  const json = new Blob([JSON.stringify(replay)]);
  requireSize(json.size, MOST_UNPACKED_BYTES, "unpacksTooLarge");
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

/** `load` runs the import of the reader of packed bodies. */
export async function readReplayFile(
  file: Blob,
  load = <Module>(importIt: () => Promise<Module>): Promise<Module> => importIt(),
): Promise<Replay> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  if (head.length === 0) throw new ReplayError({ kind: "empty" });
  if (!startsLikeReplay(head)) throw new ReplayError({ kind: "foreign" });
  if (head.length < HEAD_BYTES) throw cutShort();
  const fields = new DataView(head.buffer);
  const version = fields.getUint8(VERSION_AT);
  requireKnownVersion(version);
  requireReplaySize(file.size);

  // Whatever follows, such as a line end from an editor, is ignored.
  const end = HEAD_BYTES + fields.getUint32(LENGTH_AT);
  if (file.size < end) throw cutShort();
  const body = new Uint8Array(await file.slice(HEAD_BYTES, end).arrayBuffer());
  const isMarked = version > PACKED_VERSION && body[0] === PACKED_MARK;
  const packing =
    (isMarked || version === PACKED_VERSION) && (await load(() => import("./packed/packing.ts")));
  const replay = readReplay(
    packing
      ? packing.unpackReplay(body.subarray(Number(isMarked)), isMarked ? version : FIRST_VERSION)
      : await unpack(body),
  );
  requireWithinLimits(replay);
  return replay;
}

export function requireReplaySize(bytes: number): void {
  requireSize(bytes, MOST_FILE_BYTES, "fileTooLarge");
}

async function unpack(body: Uint8Array<ArrayBuffer>): Promise<unknown> {
  let [bytes, fed] = [0, 0];
  // Chromium unpacks each piece whole before the meter sees any of it, and a piece can grow a thousandfold.
  const pieces = new ReadableStream<Uint8Array<ArrayBuffer>>({
    pull: (output) =>
      fed < body.length ? output.enqueue(body.subarray(fed, (fed += PIECE_BYTES))) : output.close(),
  });
  // Not `Response.json`, which would hold the text three times over.
  const decoder = new TextDecoder();
  let text = "";
  const meter = new WritableStream<Uint8Array>({
    write(chunk) {
      requireSize((bytes += chunk.length), MOST_UNPACKED_BYTES, "unpacksTooLarge");
      text += decoder.decode(chunk, { stream: true });
    },
  });
  try {
    await pieces.pipeThrough(new DecompressionStream("gzip")).pipeTo(meter);
    return JSON.parse(text + decoder.decode());
  } catch (cause) {
    requireSize(bytes, MOST_UNPACKED_BYTES, "unpacksTooLarge");
    throw new ReplayError({ kind: "changed" }, { cause });
  }
}

function requireSize(bytes: number, most: number, kind: "fileTooLarge" | "unpacksTooLarge"): void {
  if (bytes > most) throw new ReplayError({ kind, megabytes: most / MEGABYTE });
}

function cutShort(): ReplayError {
  return new ReplayError({ kind: "cutShort" });
}
