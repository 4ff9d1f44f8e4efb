// What a server allows those who reach it. docs/limits.md gives the reasons.

/** The limits that the operator can set. Each holds for one process. */
export interface Capacity {
  readonly rooms: number;
  readonly roomsPerAddress: number;
  readonly socketsPerAddress: number;
}

export const DEFAULT_CAPACITY: Capacity = { rooms: 1000, roomsPerAddress: 100, socketsPerAddress: 500 };

/** So much at once, and then so much a second. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export const WRONG_TRIES: Rate = { burst: 60, perSecond: 1 / 6 };
/** Enough for all of an address's players to come back twice at once. */
export const requestRate = ({ socketsPerAddress }: Capacity): Rate => ({
  burst: 2 * socketsPerAddress,
  perSecond: socketsPerAddress / 10,
});
export const MOST_COUNTED_ADDRESSES = 50_000;

export const MOST_BODY_BYTES = 4096;
/** For a request to arrive whole. */
export const REQUEST_MS = 15_000;
/** For a seat to be taken, and so for a new room to be entered. */
export const RESERVATION_MS = 15_000;

export const MOST_MESSAGE_BYTES = 2048;
/** The host's choice may hold a pack of stages or a map. */
export const MOST_CHOICE_BYTES = 512 * 1024;
export const SOCKET_BYTES: Rate = { burst: 8 * MOST_CHOICE_BYTES, perSecond: MOST_CHOICE_BYTES / 4 };
export const MOST_UNSENT_BYTES = 4 * 1024 * 1024;

/** A browser answers a ping without waking the page, so a hidden tab is safe. */
export const PING_MS = 5000;
export const MOST_MISSED_PINGS = 6;

export const ENDED_ROOM_SECONDS = 24 * 3600;
export const MOST_ENDED_ROOMS = 10_000;
