// The two requests that lead into a room. Colyseus's own routes are not served: they read any body from any site.
import type { IncomingMessage, ServerResponse } from "node:http";
import { matchMaker } from "@colyseus/core";
import * as v from "valibot";
import { JOIN_REQUEST, type JoinRequest } from "../../engine/net/client-messages.ts";
import { type Ending, Refusal } from "../../engine/net/refusal.ts";
import { readRoomCode } from "../../engine/net/room-code.ts";
import type { Reservation, RoomListing, RoomMetadata } from "./colyseus-room.ts";
import { readJson } from "./frames.ts";
import type { LiveRooms } from "./live-rooms.ts";
import { logFault } from "./log.ts";
import { hasPass } from "./room-pass.ts";
import { MOST_BODY_BYTES } from "./server-limits.ts";
import type { Visitor } from "./visitor.ts";
import type { VisitorLimits } from "./visitor-limits.ts";

export interface MatchmakingNeeds {
  readonly version: string;
  readonly rooms: LiveRooms;
  readonly limits: VisitorLimits;
  readonly isStopping: () => boolean;
}

/** The others are answers that any player may get. They go with 200, since a browser logs each request that fails. */
const STATUSES: Partial<Record<Ending, number>> = {
  ...{ badMessage: 400, wrongOrigin: 403, tooLarge: 413 },
  ...{
    tooFast: 429,
    tooManyTries: 429,
    tooManyRooms: 429,
    tooManyPlayers: 429,
    serverFull: 503,
    serverStopping: 503,
    serverGone: 503,
  },
};

/** Answers with a seat in the room of this code, or with none in a new room. */
export async function answerMatchmaking(
  needs: MatchmakingNeeds,
  { visitor, code }: { readonly visitor: Visitor; readonly code: string | undefined },
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    if (!visitor.isOwnOrigin) throw new Refusal("wrongOrigin");
    // For a page that a joined process has served.
    if (visitor.origin) response.setHeader("Access-Control-Allow-Origin", visitor.origin);
    needs.limits.admitRequest(visitor.address);
    const joinRequest = await readJoinRequest(request);
    if (needs.isStopping()) throw new Refusal("serverStopping");
    if (joinRequest.version !== needs.version) throw new Refusal("otherVersion");
    const { address, origin } = visitor;
    const reservation = { request: joinRequest, address, origin };
    const listing = await (code === undefined
      ? needs.rooms.create(address)
      : findRoom(needs, code, reservation));
    answerJson(response, 200, await reserveSeat(needs, listing, reservation));
  } catch (error) {
    // Node would otherwise read the rest of the body, however long.
    if (!request.complete) response.setHeader("Connection", "close");
    if (error instanceof Refusal)
      answerJson(response, STATUSES[error.ending] ?? 200, { error: error.ending });
    else {
      logFault("A seat could not be reserved", error);
      answerJson(response, 500, {});
    }
  }
}

export function answerJson(response: ServerResponse, status: number, body: object): void {
  response.statusCode = status;
  response.setHeader("Content-Type", "application/json").setHeader("Cache-Control", "no-store");
  response.end(JSON.stringify(body));
}

function readJoinRequest(request: IncomingMessage): Promise<JoinRequest> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MOST_BODY_BYTES) chunks.push(chunk);
      else reject(new Refusal("tooLarge"));
    });
    request.on("error", () => reject(new Refusal("badMessage")));
    request.on("end", () => {
      const result = v.safeParse(JOIN_REQUEST, readJson(Buffer.concat(chunks)));
      if (result.success) resolve(result.output);
      else reject(new Refusal("badMessage"));
    });
  });
}

async function findRoom(
  { rooms, limits }: MatchmakingNeeds,
  text: string,
  { request, address }: Reservation,
): Promise<RoomListing> {
  const code = readRoomCode(text);
  // Null while Redis is away. That counts as a wrong try, or this process's own codes could be guessed meanwhile.
  const listing = code ? await rooms.listingOf(code).catch(() => null) : undefined;
  const hasEnded = code !== undefined && listing === undefined && (await rooms.ended.has(code));
  // Someone else's guesses, from the same school, must not keep a member from coming back.
  const isMember = listing && hasPass(request, (listing.metadata as RoomMetadata).pass);
  // Only now, so that tries made at once are all counted. Past the limit a right code is refused like a wrong one.
  if (!isMember && !limits.mayTry(address)) throw new Refusal("tooManyTries");
  if (listing) return listing;
  if (hasEnded) throw new Refusal("ended");
  limits.noteWrongTry(address);
  throw new Refusal(listing === null ? "serverGone" : "unknown");
}

async function reserveSeat(
  { rooms }: MatchmakingNeeds,
  listing: RoomListing,
  reservation: Reservation,
): Promise<object> {
  const { name, roomId, processId, publicAddress } = listing;
  try {
    const { sessionId } = await matchMaker.reserveSeatFor(listing, reservation);
    // Even for a room of this process, since the page's own address may be a balancer's.
    return { sessionId, room: { name, roomId, processId, publicAddress } };
  } catch (error) {
    // The room has just ended, or Colyseus has just found its process dead.
    if (await rooms.listingOf(roomId)) throw error;
    throw new Refusal((await rooms.ended.has(roomId)) ? "ended" : "unknown");
  }
}
