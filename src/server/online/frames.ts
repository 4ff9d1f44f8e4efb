import type { Ending } from "../../engine/net/refusal.ts";
import { MESSAGE_PREFIX } from "../../engine/net/wire.ts";
import { MOST_MESSAGE_BYTES } from "./server-limits.ts";

/** A type and a payload, both still unchecked, or else why the sender must go. */
export type FrameContents = readonly [unknown, unknown] | Ending;

const CHOICE_START = Buffer.concat([Buffer.from(MESSAGE_PREFIX), Buffer.from('["choose",')]);

export function isChoice(frame: Buffer): boolean {
  return frame.subarray(0, CHOICE_START.length).equals(CHOICE_START);
}

/** The one message that may be larger than others. */
export function isLargeChoice(frame: Buffer): boolean {
  return frame.length > MOST_MESSAGE_BYTES && isChoice(frame);
}

export function readFrame(frame: Buffer): FrameContents {
  if (frame.length > MOST_MESSAGE_BYTES && !isLargeChoice(frame)) return "tooLarge";
  if (!MESSAGE_PREFIX.every((byte, at) => frame[at] === byte)) return "badMessage";
  const message = readJson(frame.subarray(MESSAGE_PREFIX.length));
  return Array.isArray(message) && message.length === 2 ? [message[0], message[1]] : "badMessage";
}

/** Nothing, unless it is JSON. */
export function readJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}
