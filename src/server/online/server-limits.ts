// What a server allows those who reach it. docs/limits.md gives the reasons.
import type { Rate } from "../../engine/net/allowance.ts";

/** The limits that the operator can set. Each holds for one process. */
export interface Capacity {
  readonly rooms: number;
  readonly roomsPerAddress: number;
  readonly socketsPerAddress: number;
}

export const DEFAULT_CAPACITY: Capacity = { rooms: 1000, roomsPerAddress: 100, socketsPerAddress: 500 };

export const WRONG_TRIES: Rate = { burst: 60, perSecond: 1 / 6 };
/** Enough for all of an address's players to come back twice at once. */
export const requestRate = ({ socketsPerAddress }: Capacity): Rate => ({
  burst: 2 * socketsPerAddress,
  perSecond: socketsPerAddress / 10,
});
/** A browser opens up to six connections for the page, beside its socket. */
export const mostConnections = ({ socketsPerAddress }: Capacity): number => 8 * socketsPerAddress;
export const MOST_COUNTED_ADDRESSES = 50_000;

export const MOST_BODY_BYTES = 4096;
/** For a request to arrive whole. */
export const REQUEST_MS = 15_000;
/** For a seat to be taken, and so for a new room to be entered. */
export const RESERVATION_MS = 15_000;

export const MOST_MESSAGE_BYTES = 2048;
/** The host's choice may hold a pack of stages or a map. */
export const MOST_CHOICE_BYTES = 256 * 1024;
/** Of the process's time, for reading large choices. */
export const MOST_CHOICE_SHARE = 0.1;
/** What one socket may have waiting meanwhile. */
export const MOST_WAITING_TURNS = 8;
export const MOST_WAITING_MESSAGES = 100;
export const SOCKET_BYTES: Rate = { burst: 32 * MOST_CHOICE_BYTES, perSecond: MOST_CHOICE_BYTES };
export const MOST_UNSENT_BYTES = 4 * 1024 * 1024;

/** A browser answers a ping without waking the page, so a hidden tab is safe. */
export const PING_MS = 5000;
export const MOST_MISSED_PINGS = 6;

export const ENDED_ROOM_SECONDS = 24 * 3600;
export const MOST_ENDED_ROOMS = 10_000;
