import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { matchMaker, Server } from "@colyseus/core";
import { GAME_VERSION } from "../../engine/net/game-version.ts";
import { CREATE_PATH, JOIN_PATH, RELAY_PATH, ROOMS_HEADER } from "../../engine/net/wire.ts";
import type { ClusterOptions } from "../cluster/cluster-flags.ts";
import { serveRelay } from "../cluster/serve-relay.ts";
import type { SharedRoomNeeds } from "./colyseus-room.ts";
import { LiveRooms } from "./live-rooms.ts";
import { SILENT_LOGGER } from "./log.ts";
import { answerJson, answerMatchmaking } from "./matchmaking.ts";
import { RoomSockets } from "./room-sockets.ts";
import { type Capacity, DEFAULT_CAPACITY } from "./server-limits.ts";
import { type Trust, visitorOf } from "./visitor.ts";
import { VisitorLimits } from "./visitor-limits.ts";

export interface RoomServerOptions extends Trust, Partial<SharedRoomNeeds> {
  readonly games: SharedRoomNeeds["games"];
  readonly capacity?: Capacity;
  /** What joins this process to others. */
  readonly cluster?: ClusterOptions;
}

/** The rooms' part of an HTTP server. */
export interface RoomServer {
  /** Calls `next` for a request that is not the rooms' to answer. */
  readonly handleRequest: (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
  readonly handleUpgrade: (request: IncomingMessage, stream: Duplex, head: Buffer) => void;
  /** Tells the players, and resolves when their sockets have closed. */
  readonly stop: () => Promise<void>;
}

/** Colyseus keeps its state in its module, so a process can run one at a time. */
export async function startRoomServer(options: RoomServerOptions): Promise<RoomServer> {
  const { games, noteLateness, version = GAME_VERSION, capacity = DEFAULT_CAPACITY } = options;
  const now = options.now ?? (() => performance.now());
  const cluster =
    options.cluster && (await (await import("../cluster/cluster.ts")).Cluster.connect(options.cluster));
  const trust = {
    ...options,
    isJoinedOrigin: (origin: string) => cluster?.addresses.hasOrigin(origin) ?? false,
  };
  const rooms = new LiveRooms({ games, version, now, noteLateness }, capacity, cluster);
  const limits = new VisitorLimits(capacity, now, (address) => cluster?.shareWrongTry(address));
  const sockets = new RoomSockets({ rooms, limits, now });
  // It sets up the matchmaker.
  new Server({
    ...cluster?.redis,
    publicAddress: cluster?.publicAddress,
    transport: sockets,
    logger: SILENT_LOGGER,
    gracefullyShutdown: false,
  });
  await matchMaker.accept();
  await cluster?.join({
    listings: () => rooms.listings,
    onWrongTry: (address) => limits.noteWrongTryElsewhere(address),
  });
  const prefix = cluster?.publicAddress.replace(/^[^/]*/, "") ?? "";
  let isStopping = false;
  const matchmaking = { version, rooms, limits, isStopping: () => isStopping };

  return {
    handleRequest(request, response, next) {
      request.url = withoutPrefix(request.url, prefix);
      const path = request.url.slice(1).split("?")[0] ?? "";
      const code = path.startsWith(JOIN_PATH) ? path.slice(JOIN_PATH.length) : undefined;
      if (request.method === "POST" && (path === CREATE_PATH || code !== undefined))
        void answerMatchmaking(matchmaking, { visitor: visitorOf(request, trust), code }, request, response);
      else if (path === "healthz" && (request.method === "GET" || request.method === "HEAD"))
        answerJson(response, isStopping ? 503 : 200, rooms.health);
      else if (path.startsWith(RELAY_PATH) && cluster?.addresses.has(path.slice(RELAY_PATH.length)))
        serveRelay(response, path.slice(RELAY_PATH.length));
      else {
        if (request.method === "HEAD") response.setHeader(ROOMS_HEADER, version);
        next();
      }
    },
    handleUpgrade(request, ...rest) {
      request.url = withoutPrefix(request.url, prefix);
      sockets.upgrade(visitorOf(request, trust), request, ...rest);
    },
    async stop() {
      isStopping = true;
      cluster?.leave();
      rooms.stop();
      await Promise.all([sockets.close(), matchMaker.gracefullyShutdown()]);
      matchMaker.presence.shutdown();
      matchMaker.driver.shutdown();
    },
  };
}

/** A proxy may pass on the path of the public address, or take it off. */
function withoutPrefix(url: string | undefined, prefix: string): string {
  return url?.startsWith(`${prefix}/`) ? url.slice(prefix.length) : (url ?? "");
}
