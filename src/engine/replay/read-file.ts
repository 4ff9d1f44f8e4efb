import { ReplayError } from "./faults.ts";
import {
  HEAD_BYTES,
  LENGTH_AT,
  PACKED_MARK,
  PACKED_VERSION,
  requireReplaySize,
  requireUnpackedSize,
  startsLikeReplay,
  VERSION_AT,
} from "./file.ts";
import { readReplay, requireKnownVersion, requireWithinLimits } from "./format.ts";
import { FIRST_VERSION, type Replay } from "./replay.ts";

const PIECE_BYTES = 4096;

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
      requireUnpackedSize((bytes += chunk.length));
      text += decoder.decode(chunk, { stream: true });
    },
  });
  try {
    await pieces.pipeThrough(new DecompressionStream("gzip")).pipeTo(meter);
    return JSON.parse(text + decoder.decode());
  } catch (cause) {
    requireUnpackedSize(bytes);
    throw new ReplayError({ kind: "changed" }, { cause });
  }
}

function cutShort(): ReplayError {
  return new ReplayError({ kind: "cutShort" });
}
