// A part's inputs and orders as numbers. Steering and firing each keep a rhythm of their own, which is lost
// when they share one code. So a code is split into lanes, and each lane is a list of values and their ticks.
import type { Part } from "../replay.ts";
import type { NumberReader, NumberWriter } from "./number-coder.ts";

type Inputs = Pick<Part, "codes" | "holds">;

/** A lane's value is `code / unit % size`. */
export type Lanes = readonly { readonly unit: number; readonly size: number }[];

/** These suit so many players who steer and fire, and lose nothing of any code. */
export function lanesFor(players: number): Lanes {
  const digits = Array.from({ length: players }, (_, seat) => 10 ** seat);
  return [
    ...digits.flatMap((unit) => [
      { unit, size: 5 },
      { unit: 5 * unit, size: 2 },
    ]),
    { unit: 10 ** players, size: 2 ** 32 },
  ];
}

/** An order is split here, into what is done and where. */
const ORDER_KINDS = 100;

/** A lane takes a value, or an order is given, after this many ticks. */
interface Change {
  readonly tick: number;
  readonly value: number;
}

export function writeInputs(writer: NumberWriter, { codes, holds }: Inputs, layout: Lanes): void {
  const lanes = layout.map((lane) => ({ ...lane, changes: [] as Change[] }));
  const orders: Change[] = [];
  let tick = 0;
  for (const [entry, code] of codes.entries()) {
    const hold = holds[entry] ?? 0;
    if (hold === 0) orders.push({ tick, value: code });
    for (const { unit, size, changes } of hold === 0 ? [] : lanes) {
      const value = Math.floor(code / unit) % size;
      if (value !== (changes.at(-1)?.value ?? 0)) changes.push({ tick, value });
    }
    tick += hold;
  }
  writer.write("ticks", tick);
  lanes.forEach(({ changes }, lane) =>
    writeChanges(writer, `lane ${lane}`, changes, (value, last) =>
      writer.write(valueKind(lane, last), value),
    ),
  );
  writeChanges(writer, "orders", orders, (code) => {
    writer.write("order", code % ORDER_KINDS);
    writer.write("order place", Math.floor(code / ORDER_KINDS));
  });
}

export function readInputs(reader: NumberReader, layout: Lanes): Inputs {
  const end = reader.read("ticks");
  const changes = layout.flatMap((_, lane) =>
    readChanges(reader, `lane ${lane}`, (last) => reader.read(valueKind(lane, last))).map((change) => ({
      ...change,
      lane,
    })),
  );
  const orders = readChanges(
    reader,
    "orders",
    () => reader.read("order") + ORDER_KINDS * reader.read("order place"),
  );

  const inputs: Inputs = { codes: [], holds: [] };
  const add = (code: number, hold: number): void => {
    inputs.codes.push(code);
    inputs.holds.push(hold);
  };
  const values = layout.map(() => 0);
  let now = 0;
  const holdUntil = (tick: number): void => {
    const code = layout.reduce((sum, { unit }, lane) => sum + unit * (values[lane] ?? 0), 0);
    if (tick > now) add(code, tick - now);
    now = tick;
  };
  const all: (Change & { readonly lane?: number })[] = [...orders, ...changes];
  for (const { tick, value, lane } of all.sort((one, other) => one.tick - other.tick)) {
    holdUntil(tick);
    if (lane === undefined) add(value, 0);
    else values[lane] = value;
  }
  holdUntil(end);
  return inputs;
}

function writeChanges(
  writer: NumberWriter,
  list: string,
  changes: readonly Change[],
  writeValue: (value: number, last: number) => void,
): void {
  writer.write("changes", changes.length);
  let last: Change = { tick: 0, value: 0 };
  for (const change of changes) {
    writer.write(waitKind(list, last), change.tick - last.tick);
    writeValue(change.value, last.value);
    last = change;
  }
}

function readChanges(reader: NumberReader, list: string, readValue: (last: number) => number): Change[] {
  const changes: Change[] = [];
  let last: Change = { tick: 0, value: 0 };
  for (let left = reader.read("changes"); left > 0; left--) {
    last = { tick: last.tick + reader.read(waitKind(list, last)), value: readValue(last.value) };
    changes.push(last);
  }
  return changes;
}

/** A key is held for another time than it is let go for. */
function waitKind(list: string, { value }: Change): string {
  return `${list} ${value === 0 ? "up" : "down"}`;
}

function valueKind(lane: number, last: number): string {
  return `lane ${lane} after ${Math.min(last, 5)}`;
}
