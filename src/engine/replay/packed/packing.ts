// The body of a packed replay, which is what a link holds. Links stay in chats for years, so nothing in this
// folder may change what it reads: another packing needs another version.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { hashOf } from "../../core/hash.ts";
import { inKeyOrder } from "../../core/key-order.ts";
import { ReplayError } from "../faults.ts";
import { FIRST_VERSION, type Replay, versionOf } from "../replay.ts";
import { DICTIONARY } from "./dictionary.ts";
import { DICTIONARY_3 } from "./dictionary-3.ts";
import { type Lanes, lanesFor, readInputs, writeInputs } from "./inputs.ts";
import { NumberReader, NumberWriter } from "./number-coder.ts";

// A body is a check of the rest, the length of the text, the text in deflate, and then coded numbers.
const TEXT_LENGTH_AT = 4;
const TEXT_AT = 6;

// Packing takes no breaks, so these keep it short. A larger replay is far too long for a message anyway.
const MOST_BYTES = 10_000;
const MOST_TEXT_BYTES = 200_000;
const MOST_NUMBERS = 40_000;

/** All of a replay that is not packed as numbers. */
type Text = Omit<Replay, "parts"> & { readonly setups: readonly unknown[] };

interface Packing {
  readonly dictionary: Uint8Array;
  readonly lanes: Lanes;
}

function packingOf(version: number): Packing {
  return version === FIRST_VERSION
    ? { dictionary: strToU8(DICTIONARY), lanes: lanesFor(2) }
    : { dictionary: strToU8(DICTIONARY + DICTIONARY_3), lanes: lanesFor(4) };
}

/** Nothing, if the replay is too large to be packed or would not come back the same. */
export function packReplay(replay: Replay): Uint8Array<ArrayBuffer> | undefined {
  const { parts, ...rest } = replay;
  const count = parts.reduce((sum, { codes, checksums }) => sum + 2 * codes.length + checksums.length, 0);
  const whole: Text = { ...rest, setups: parts.map(({ setup }) => setup) };
  if (count > MOST_NUMBERS || JSON.stringify(whole).length > MOST_TEXT_BYTES) return undefined;

  const { dictionary, lanes } = packingOf(versionOf(replay));
  const text = deflateSync(strToU8(JSON.stringify(whole, inKeyOrder)), { level: 9, dictionary });
  const writer = new NumberWriter();
  for (const part of parts) {
    writeInputs(writer, part, lanes);
    writer.write("checksums", part.checksums.length);
    for (const checksum of part.checksums) writer.writeWord(Number.parseInt(checksum, 16));
  }
  const body = Uint8Array.from([...Array<number>(TEXT_AT).fill(0), ...text, ...writer.finish()]);
  const fields = new DataView(body.buffer);
  fields.setUint16(TEXT_LENGTH_AT, text.length);
  fields.setUint32(0, checkOf(body));
  return comesBackAs(body, replay) ? body : undefined;
}

/** `version` is that of the content. The shape of what it returns has yet to be checked. */
export function unpackReplay(body: Uint8Array, version: number): unknown {
  try {
    return readBody(body, packingOf(version));
  } catch (cause) {
    throw new ReplayError({ kind: "changed" }, { cause });
  }
}

function readBody(body: Uint8Array, { dictionary, lanes }: Packing): unknown {
  const fields = new DataView(body.buffer, body.byteOffset, body.length);
  if (body.length > MOST_BYTES || fields.getUint32(0) !== checkOf(body))
    throw new RangeError("The packed replay fails its check.");
  const numbersAt = TEXT_AT + fields.getUint16(TEXT_LENGTH_AT);
  const text = inflateSync(body.subarray(TEXT_AT, numbersAt), { dictionary });
  if (text.length > MOST_TEXT_BYTES) throw new RangeError("The packed replay is too large.");
  const { setups, ...rest } = JSON.parse(strFromU8(text)) as Text;
  const reader = new NumberReader(body.subarray(numbersAt), MOST_NUMBERS);
  const parts = setups.map((setup) => ({
    setup,
    ...readInputs(reader, lanes),
    checksums: readChecksums(reader),
  }));
  return { ...rest, parts };
}

function readChecksums(reader: NumberReader): string[] {
  const checksums: string[] = [];
  for (let left = reader.read("checksums"); left > 0; left--)
    checksums.push(reader.readWord().toString(16).padStart(8, "0"));
  return checksums;
}

function checkOf(body: Uint8Array): number {
  return Number.parseInt(hashOf([...body.subarray(TEXT_LENGTH_AT)]).slice(0, 8), 16);
}

function comesBackAs(body: Uint8Array, replay: Replay): boolean {
  try {
    return hashOf(unpackReplay(body, versionOf(replay))) === hashOf(replay);
  } catch {
    return false;
  }
}
