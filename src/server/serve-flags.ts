// The flags of the command that serves. Reading them loads nothing of the server.
import { type Capacity, DEFAULT_CAPACITY } from "./online/server-limits.ts";

export const DEFAULT_PORT = 1985;

export const SERVE_FLAGS = {
  port: { type: "string", default: String(DEFAULT_PORT) },
  host: { type: "string", default: "127.0.0.1" },
  "trust-proxy": { type: "boolean", default: false },
  redis: { type: "string" },
  "public-address": { type: "string" },
  "max-rooms": { type: "string", default: String(DEFAULT_CAPACITY.rooms) },
  "max-rooms-per-address": { type: "string", default: String(DEFAULT_CAPACITY.roomsPerAddress) },
  "max-players-per-address": { type: "string", default: String(DEFAULT_CAPACITY.socketsPerAddress) },
} as const;

export interface ServeFlags {
  readonly port: string;
  readonly host: string;
  readonly "trust-proxy": boolean;
  readonly redis?: string;
  readonly "public-address"?: string;
  readonly "max-rooms": string;
  readonly "max-rooms-per-address": string;
  readonly "max-players-per-address": string;
}

const MOST_CAPACITY = 1_000_000;

export function readPort(flags: ServeFlags): number {
  return readNumber("port", flags.port, 0, 65_535);
}

export function readCapacity(flags: ServeFlags): Capacity {
  const read = (flag: keyof ServeFlags & `max-${string}`): number =>
    readNumber(flag, flags[flag], 1, MOST_CAPACITY);
  return {
    rooms: read("max-rooms"),
    roomsPerAddress: read("max-rooms-per-address"),
    socketsPerAddress: read("max-players-per-address"),
  };
}

function readNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${flag} needs a number from ${least} to ${most}, not ${JSON.stringify(text)}.`);
}
