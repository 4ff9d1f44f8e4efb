// Writes the character codes of `JSON.stringify(data, inKeyOrder)` without making the text, which takes twenty times as long.
import { inKeyOrder, LABEL_BYTES, shapeOf } from "./key-order.ts";

const COMMA = 0x2c;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const ZERO = 0x30;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
// Letters, the first in the lowest byte.
const TRUE = 0x65757274;
const FALS = 0x736c6166;
const E = 0x65;

/** Ten times a tank battle's state. */
const MOST_BYTES = 0x1_0000;
/** A label and any number fit in this. */
const MARGIN = 2 * LABEL_BYTES;
/** These have at most four digits, and every position on a field is among them. */
const SHORT_NUMBERS = 0x2000;
/** A list of so many numbers may be a field's cells. */
const LONG_LIST = 64;
/** Where the writing ends for data that is too large or unusual. Nothing more fits after it. */
const GAVE_UP = MOST_BYTES + 1;

const bytes = new Uint8Array(MOST_BYTES + MARGIN);
const view = new DataView(bytes.buffer);
/** Filled as numbers are met. */
const digitsOf = new Int32Array(SHORT_NUMBERS);

/** The next call may write over what this one returns. */
export function jsonCodesOf(data: unknown): Uint8Array | Uint16Array {
  const end = write(data, 0);
  if (end <= MOST_BYTES) return bytes.subarray(0, end);
  const text = JSON.stringify(data, inKeyOrder);
  const codes = new Uint16Array(text.length);
  for (let index = 0; index < text.length; index++) codes[index] = text.charCodeAt(index);
  return codes;
}

// Each of these writes from `at` on, and returns where it ended. They are constants, which V8 calls without a check.

const write = (value: unknown, at: number): number => {
  if (at > MOST_BYTES) return GAVE_UP;
  if (typeof value === "number") return writeNumber(value, at);
  if (typeof value === "string") return writeString(value, at);
  if (typeof value === "boolean") return writeBoolean(value, at);
  if (value === null || value === undefined) return writeWord("null", at);
  if (Array.isArray(value)) return "toJSON" in value ? GAVE_UP : writeList(value, at);
  return Object.getPrototypeOf(value) === Object.prototype ? writeObject(value, at) : GAVE_UP;
};

const writeNumber = (value: number, at: number): number => {
  const whole = value & (SHORT_NUMBERS - 1);
  if (whole !== value) return writeWord(Number.isFinite(value) ? String(value) : "null", at);
  view.setInt32(at, (digitsOf[whole] ||= digitsInOneWord(whole)), true);
  return at + (whole < 10 ? 1 : whole < 100 ? 2 : whole < 1000 ? 3 : 4);
};

const digitsInOneWord = (whole: number): number => {
  return Array.from(String(whole), Number).reduceRight((word, digit) => (word << 8) | (ZERO + digit), 0);
};

const writeBoolean = (value: boolean, at: number): number => {
  view.setInt32(at, value ? TRUE : FALS, true);
  bytes[at + 4] = E;
  return at + (value ? 4 : 5);
};

const writeWord = (word: string, at: number): number => {
  for (let index = 0; index < word.length; index++) bytes[at + index] = word.charCodeAt(index);
  return at + word.length;
};

const writeString = (text: string, start: number): number => {
  if (start + text.length > MOST_BYTES) return GAVE_UP;
  let at = start;
  bytes[at++] = QUOTE;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < 0x20 || code > 0xff || code === QUOTE || code === BACKSLASH) return GAVE_UP;
    bytes[at++] = code;
  }
  bytes[at++] = QUOTE;
  return at;
};

const writeList = (list: readonly unknown[], start: number): number => {
  let at = list.length >= LONG_LIST ? writeSmallNumbers(list, start) : start;
  if (at === start) {
    for (let index = 0; index < list.length; index++) {
      bytes[at] = COMMA;
      at = write(list[index], at + 1);
      if (at > MOST_BYTES) return GAVE_UP;
    }
  }
  return close(start, at, OPEN_LIST, CLOSE_LIST);
};

/** Cells are most of a state. Returns `start` unless all are from 0 to 15. */
const writeSmallNumbers = (list: readonly unknown[], start: number): number => {
  if (start + 3 * list.length > MOST_BYTES) return start;
  let at = start;
  for (let index = 0; index < list.length; index++) {
    const item = list[index];
    if (typeof item !== "number" || item !== (item & 15)) return start;
    if (item < 10) {
      view.setUint16(at, COMMA | ((ZERO + item) << 8), true);
      at += 2;
    } else {
      view.setUint32(at, COMMA | ((ZERO + 1) << 8) | ((ZERO + item - 10) << 16), true);
      at += 3;
    }
  }
  return at;
};

const writeObject = (object: object, start: number): number => {
  const shape = shapeOf(object);
  if (!shape) return GAVE_UP;
  const { places, labels, labelLengths } = shape;
  const values = Object.values(object) as unknown[];
  let at = start;
  for (let field = 0; field < places.length; field++) {
    const value = values[places[field] ?? 0];
    if (value === undefined) continue;
    const length = labelLengths[field] ?? 0;
    const first = field * (LABEL_BYTES / 8);
    view.setFloat64(at, labels[first] ?? 0, true);
    view.setFloat64(at + 8, labels[first + 1] ?? 0, true);
    if (length > 16) {
      view.setFloat64(at + 16, labels[first + 2] ?? 0, true);
      view.setFloat64(at + 24, labels[first + 3] ?? 0, true);
    }
    // `write` calls this function, so V8 cannot put it in line.
    if (typeof value === "number") at = writeNumber(value, at + length);
    else if (typeof value === "boolean") at = writeBoolean(value, at + length);
    else at = write(value, at + length);
    if (at > MOST_BYTES) return GAVE_UP;
  }
  return close(start, at, OPEN_OBJECT, CLOSE_OBJECT);
};

/** Each item was written after a comma, so the opening mark takes the place of the first. */
const close = (start: number, at: number, opening: number, closing: number): number => {
  const end = Math.max(at, start + 1);
  bytes[start] = opening;
  bytes[end] = closing;
  return end + 1;
};
