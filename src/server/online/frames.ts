import type { Ending } from "../../engine/net/refusal.ts";
import { MESSAGE_PREFIX } from "../../engine/net/wire.ts";
import { MOST_MESSAGE_BYTES } from "./server-limits.ts";

const CHOICE_START = Buffer.from('["choose",');

/** The type and payload in a frame from a page, both still unchecked, or else why its sender must go. */
export function readFrame(frame: Buffer): readonly [unknown, unknown] | Ending {
  if (!MESSAGE_PREFIX.every((byte, at) => frame[at] === byte)) return "badMessage";
  const json = frame.subarray(MESSAGE_PREFIX.length);
  if (json.length > MOST_MESSAGE_BYTES && !json.subarray(0, CHOICE_START.length).equals(CHOICE_START))
    return "tooLarge";
  const message = readJson(json);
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
