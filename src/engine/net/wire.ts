// How the protocol travels over HTTP and Colyseus's socket. Paths are relative to the page.

/** A server with rooms sends this with the page, and its game version in it. A static host does not. */
export const ROOMS_HEADER = "Brick-And-Steel-Rooms";

/** A POST of a `JoinRequest` to either is answered with a seat reservation, or with `{ error: Ending }`. */
export const CREATE_PATH = "matchmake/create/room";
/** The room's code follows. */
export const JOIN_PATH = "matchmake/joinById/";
/** The script of a worker that may reach a joined process. That one's public address follows. */
export const RELAY_PATH = "relay/";

/**
 * Each message of a page is JSON behind these bytes: Colyseus's ROOM_DATA_BYTES, of type 0. Its usual MessagePack
 * reader compiles code from keys and allocates whatever length it is told, so the server does not run it.
 */
export const MESSAGE_PREFIX = [17, 0] as const;

/** The WebSocket close code for a message that is too large to be read at all. */
export const CLOSE_TOO_LARGE = 1009;
