// All that a page can say to a room, and the schemas that the server checks it against.
import * as v from "valibot";
import { MOST_SEATS, MOST_SEATS_EACH } from "./limits.ts";

export const CALLS = ["here", "help", "defend", "attack", "thanks", "sorry"] as const;
export type Call = (typeof CALLS)[number];

/** How much of the game a player is following. */
export const Attention = { hidden: 0, looking: 1, driving: 2 } as const;

const whole = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const count = whole(2 ** 32 - 1);
const seat = whole(MOST_SEATS - 1);
const text = v.pipe(v.string(), v.maxLength(100));
const coordinate = v.pipe(v.number(), v.minValue(-100_000), v.maxValue(100_000));

export const JOIN_REQUEST = v.object({
  version: text,
  /** May be empty. The page then shows "Guest" and a number. */
  name: text,
  /** This tab's secret from an earlier connection. It takes that place even if the server thinks it in use. */
  token: v.optional(text),
  /** The secrets that this browser's other tabs have had. They take a place only if nobody is in it. */
  earlierTokens: v.optional(v.pipe(v.array(text), v.maxLength(8))),
  /** A secret of this page's own, and how often it has tried to connect. A try that was given up may still arrive. */
  attempt: v.optional(v.object({ page: text, number: count })),
});
export type JoinRequest = v.InferOutput<typeof JOIN_REQUEST>;

const PAYLOADS = {
  /** The page's time, its attention and its round trip in ms, which is 0 until it has measured one. */
  ping: v.strictTuple([v.pipe(v.number(), v.finite()), whole(Attention.driving), whole(60_000)]),
  /** The match's id, the first tick that it holds for, the seat, and that one seat's input as a code. */
  input: v.strictTuple([count, count, seat, count]),
  /** The match's id, the tick that it follows, the order's code, and its premise if the game checks those. */
  order: v.strictTuple([count, count, count, v.optional(count, 0)]),
  /** Its hash differs, so it needs the state. */
  resync: v.null(),
  name: text,
  /** How many seats this machine wants. With none it watches. */
  wantSeats: whole(MOST_SEATS_EACH),
  /** For or against a pause, whichever is not the case now. False takes the vote back. */
  votePause: v.boolean(),
  /** To go on from the result of this match. `choice` is the game's to read. */
  voteNext: v.object({ match: count, choice: v.optional(text) }),
  speed: whole(8),
  /** A fixed call, which of this machine's seats makes it, and the place on the field that it means. */
  call: v.object({
    call: v.picklist(CALLS),
    seat: v.optional(seat),
    at: v.optional(v.object({ x: coordinate, y: coordinate })),
  }),
  /** What this player points at, as the game numbers things. */
  cursor: v.nullable(count),
  leave: v.null(),

  // The rest are the host's.
  choose: v.object({ game: text, settings: v.unknown(), keeps: v.optional(text) }),
  addBot: v.null(),
  removeBot: seat,
  swapSeats: v.strictTuple([seat, seat]),
  /** A member's id. */
  remove: count,
  lock: v.boolean(),
  start: v.null(),
  toLobby: v.null(),
};

export type ClientPayloads = { [Type in keyof typeof PAYLOADS]: v.InferOutput<(typeof PAYLOADS)[Type]> };
export type ClientMessage = {
  [Type in keyof ClientPayloads]: [Type, ClientPayloads[Type]];
}[keyof ClientPayloads];

/** Nothing, unless it is a message of ours. */
export function readClientMessage(type: unknown, payload: unknown): ClientMessage | undefined {
  if (typeof type !== "string" || !Object.hasOwn(PAYLOADS, type)) return undefined;
  const result = v.safeParse(PAYLOADS[type as keyof ClientPayloads], payload, { abortEarly: true });
  return result.success ? ([type, result.output] as ClientMessage) : undefined;
}
