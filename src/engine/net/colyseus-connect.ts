import { Client, type Room, type SeatReservation as BaseReservation } from "colyseus.js";
import type { JoinRequest } from "./client-messages.ts";
import type { Connect, Connection, ConnectionListener } from "./connection.ts";
import { type Ending, ENDINGS, Refusal } from "./refusal.ts";
import { Relay, RelayedClient } from "./relay.ts";
import type { ServerMessage } from "./server-messages.ts";
import { CLOSE_TOO_LARGE, CREATE_PATH, JOIN_PATH, MESSAGE_PREFIX, ROOMS_HEADER } from "./wire.ts";

export { GAME_VERSION } from "./game-version.ts";

/** Colyseus's type leaves out the address that its client reads. */
type SeatReservation = BaseReservation & { readonly room: { readonly publicAddress?: string } };

/** Reaches the rooms of the server that served this page, and of the processes that are joined to it. */
export function connectToServer(pageUrl: string | URL): Connect {
  const page = new URL(pageUrl);
  page.search = page.hash = "";
  let hasRooms = false;
  /** Where the last room was, if the server is one of several. */
  let lastProcess: string | undefined;
  return async (code, request, listener) => {
    hasRooms ||= await servesRooms(page);
    if (!hasRooms) throw new Refusal("noServer");
    const path = code === undefined ? CREATE_PATH : JOIN_PATH + encodeURIComponent(code);
    const askServer = (): Promise<SeatReservation> => reserveSeat(new URL(path, page), request);
    // Its own process finds a room without Redis, and without the one that served the page.
    const reservation = await (lastProcess && code !== undefined
      ? reserveSeat(new URL(`//${lastProcess}/${path}`, page), request, Relay.to(lastProcess, page)).catch(
          askServer,
        )
      : askServer());
    lastProcess = reservation.room.publicAddress;
    const relay = lastProcess && Relay.to(lastProcess, page);
    const endpoint = new URL(".", page).href;
    const client = relay ? new RelayedClient(endpoint, relay) : new Client(endpoint);
    return enter(await client.consumeSeatReservation(reservation), listener);
  };
}

/** It asks for the page, which every host has: a browser logs each request that fails. */
async function servesRooms(page: URL): Promise<boolean> {
  const { status, headers } = await fetch(page, { method: "HEAD", cache: "no-store" });
  if (status >= 500 && status !== 501) throw new Error(`The server answered ${status}.`);
  return headers.has(ROOMS_HEADER);
}

async function reserveSeat(address: URL, request: JoinRequest, relay?: Relay): Promise<SeatReservation> {
  const body = JSON.stringify(request);
  const headers = { "Content-Type": "application/json" };
  const text = await (relay?.post(address, body) ??
    (await fetch(address, { method: "POST", headers, body })).text());
  const answer = JSON.parse(text) as SeatReservation | { readonly error: Ending };
  if ("sessionId" in answer) return answer;
  throw ENDINGS.includes(answer.error)
    ? new Refusal(answer.error)
    : new Error("The server could not reserve a seat.");
}

/** The room's first message is its welcome or its refusal. */
function enter(room: Room, listener: ConnectionListener): Promise<Connection> {
  const socket = room.connection;
  const connection: Connection = {
    send(message) {
      if (socket.isOpen) socket.send(frameOf(JSON.stringify(message)));
    },
    close: () => socket.close(),
  };
  return new Promise((resolve, reject) => {
    let isWelcome = false;
    room.onMessage("*", (type, payload: unknown) => {
      if (!isWelcome && type === "ended") {
        reject(new Refusal(payload as Ending));
        return;
      }
      isWelcome = true;
      resolve(connection);
      listener.onMessage([type, payload] as ServerMessage);
    });
    room.onLeave((closeCode) => {
      if (!isWelcome) {
        reject(new Error("The connection closed before the room answered."));
        return;
      }
      if (closeCode === CLOSE_TOO_LARGE) listener.onMessage(["ended", "tooLarge"]);
      listener.onClose();
    });
  });
}

function frameOf(json: string): Uint8Array {
  return new TextEncoder().encode(String.fromCharCode(...MESSAGE_PREFIX) + json);
}
