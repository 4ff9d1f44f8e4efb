/** Data that has been through a file may list its keys in another order, and is the same data. */
export function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

export const LABEL_BYTES = 32;

/** The fields of one kind of object, in key order. */
export interface Shape {
  /** In the object's own order. */
  readonly keys: readonly string[];
  /** The place of each field among those. */
  readonly places: readonly number[];
  /** `LABEL_BYTES` for each field, which start with `,"key":`. Eight bytes of ASCII are never a NaN, so they copy exactly. */
  readonly labels: Float64Array;
  readonly labelLengths: readonly number[];
}

/** A state has a few dozen. Data from a file can have any number, which must not be kept for ever. */
const MOST_SHAPES = 256;

const shapesByFirstKey = new Map<string | undefined, Shape[]>();
let shapeCount = 0;

/** Nothing, unless its keys are short and in ASCII. */
export function shapeOf(object: object): Shape | undefined {
  const keys = Object.keys(object);
  const similar = shapesByFirstKey.get(keys[0]) ?? [];
  for (const shape of similar) if (areSame(shape.keys, keys)) return shape;

  const shape = newShape(keys);
  if (!shape) return undefined;
  shapesByFirstKey.set(keys[0], [...similar, shape]);
  if (++shapeCount % MOST_SHAPES === 0) shapesByFirstKey.clear();
  return shape;
}

function newShape(keys: readonly string[]): Shape | undefined {
  // Not just sorted: an object lists the keys that look like indices first.
  const ordered = inKeyOrder("", Object.fromEntries(keys.map((key, place) => [key, place])));
  const texts = Object.keys(ordered as object).map((key) => `,${JSON.stringify(key)}:`);
  if (texts.some((text) => text.length > LABEL_BYTES || /[^ -~]/.test(text))) return undefined;
  const padded = texts.map((text) => text.padEnd(LABEL_BYTES)).join("");
  const bytes = new DataView(Uint8Array.from(padded, (letter) => letter.charCodeAt(0)).buffer);
  return {
    keys,
    places: Object.values(ordered as Record<string, number>),
    labels: Float64Array.from({ length: padded.length / 8 }, (_, index) => bytes.getFloat64(8 * index, true)),
    labelLengths: texts.map(({ length }) => length),
  };
}

function areSame(one: readonly string[], other: readonly string[]): boolean {
  if (one.length !== other.length) return false;
  for (let index = 1; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}
