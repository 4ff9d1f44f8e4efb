// Writes the character codes of `JSON.stringify(data, inKeyOrder)` without making the text, in a tenth of the time.

/** The keys of one kind of object. */
interface Shape {
  /** As `Object.keys` lists them. */
  readonly keys: readonly string[];
  /** In the order of writing: where each key is in that list, and the codes of `"key":`. */
  readonly fields: readonly { readonly index: number; readonly label: Uint16Array }[];
}

const COMMA = 0x2c;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const ZERO = 0x30;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/** A state has a few dozen. Data from a file can have any number, which must not be kept for ever. */
const MOST_SHAPES = 256;
const USUAL_LENGTH = 0x8000;
/** Room for any number, with the marks round it. */
const NUMBER_LENGTH = 32;

const shapesByFirstKey = new Map<string | undefined, Shape[]>();
let shapeCount = 0;
const usualCodes = new Uint16Array(USUAL_LENGTH);
let codes = usualCodes;
/** Whether the data holds something, such as a date, that makes its own JSON. */
let makesOwnJson = false;

/** Data that has been through a file may list its keys in another order, and is the same data. */
export function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The next call writes over what this one returns. */
export function jsonCodesOf(data: unknown): Uint16Array {
  makesOwnJson = false;
  let length = write(data, 0);
  if (makesOwnJson as boolean) length = writeText(JSON.stringify(data, inKeyOrder), 0);
  const written = codes.subarray(0, length);
  codes = usualCodes;
  return written;
}

// Each of these writes from `at` on, leaves room for two more codes, and returns where it ended.

function write(value: unknown, at: number): number {
  if (typeof value === "number" && value === (value & 0x3fff_ffff)) return writeWhole(value, at);
  if (typeof value === "string") return writeString(value, at);
  if (typeof value === "boolean") return writeText(value ? "true" : "false", at);
  if (value === null) return writeText("null", at);
  if (typeof value !== "object") return writeOther(value, at);
  if ("toJSON" in value) makesOwnJson = true;
  return Array.isArray(value) ? writeList(value, at) : writeObject(value, at);
}

function writeWhole(value: number, at: number): number {
  const out = roomUpTo(at + NUMBER_LENGTH);
  let end = at + 1;
  for (let bound = 10; value >= bound; bound *= 10) end++;
  for (let place = end - 1, rest = value; place >= at; place--, rest = (rest / 10) | 0)
    out[place] = ZERO + (rest % 10);
  return end;
}

function writeString(text: string, start: number): number {
  const out = roomUpTo(start + text.length + 4);
  let at = start;
  out[at++] = QUOTE;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < 0x20 || code > 0x7e || code === QUOTE || code === BACKSLASH) return writeOther(text, start);
    out[at++] = code;
  }
  out[at++] = QUOTE;
  return at;
}

function writeList(list: readonly unknown[], start: number): number {
  const { length } = list;
  let out = roomUpTo(start + 3 * length + 4);
  let at = start;
  out[at++] = OPEN_LIST;
  for (let index = 0; index < length; index++) {
    const item = list[index];
    // A field's cells are most of a state, and each has one digit or two.
    if (typeof item === "number" && item === (item & 15)) {
      if (item > 9) out[at++] = ZERO + 1;
      out[at++] = ZERO + (item > 9 ? item - 10 : item);
    } else {
      at = write(item, at);
      out = roomUpTo(at + 3 * (length - index) + 4);
    }
    out[at++] = COMMA;
  }
  if (length > 0) at--;
  out[at++] = CLOSE_LIST;
  return at;
}

function writeObject(object: object, start: number): number {
  const values = Object.values(object) as unknown[];
  let at = start;
  for (const { index, label } of shapeOf(object).fields) {
    const value = values[index];
    if (value === undefined || typeof value === "function" || typeof value === "symbol") continue;
    const out = roomUpTo(at + label.length + 1);
    out[at] = at === start ? OPEN_OBJECT : COMMA;
    for (let place = 0; place < label.length; place++) out[++at] = label[place] ?? 0;
    at = write(value, at + 1);
  }
  return writeText(at === start ? "{}" : "}", at);
}

/** Fractions, text that needs escapes, and what JSON has no form for. */
function writeOther(value: unknown, at: number): number {
  return writeText((JSON.stringify(value) as string | undefined) ?? "null", at);
}

function writeText(text: string, at: number): number {
  const out = roomUpTo(at + text.length + 2);
  for (let index = 0; index < text.length; index++) out[at + index] = text.charCodeAt(index);
  return at + text.length;
}

function roomUpTo(length: number): Uint16Array {
  if (length > codes.length) {
    const longer = new Uint16Array(2 * length);
    longer.set(codes);
    codes = longer;
  }
  return codes;
}

function shapeOf(object: object): Shape {
  const keys = Object.keys(object);
  const similar = shapesByFirstKey.get(keys[0]) ?? [];
  for (const shape of similar) if (areSame(shape.keys, keys)) return shape;

  const indices = new Map(keys.map((key, index) => [key, index]));
  // Not just sorted: an object lists the keys that look like indices first.
  const fields = Object.keys(inKeyOrder("", object) as object).map((key) => ({
    index: indices.get(key) ?? 0,
    label: Uint16Array.from(`${JSON.stringify(key)}:`.split(""), (unit) => unit.charCodeAt(0)),
  }));
  const shape = { keys, fields };
  shapesByFirstKey.set(keys[0], [...similar, shape]);
  if (++shapeCount % MOST_SHAPES === 0) shapesByFirstKey.clear();
  return shape;
}

function areSame(one: readonly string[], other: readonly string[]): boolean {
  if (one.length !== other.length) return false;
  for (let index = 1; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}
