import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import type { Connect, Plugin, ViteDevServer } from "vite";

/** As much of the room server as is used here. The build imports nothing of what it builds. */
interface Rooms {
  readonly handleRequest: Connect.NextHandleFunction;
  readonly handleUpgrade: (request: IncomingMessage, stream: Duplex, head: Buffer) => void;
  readonly stop: () => Promise<void>;
}

/** Serves rooms under `npm run dev`. They keep the code that they started with, so restart it after a rule changes. */
export const devRooms: Plugin = {
  name: "dev-rooms",
  apply: (_, { command, mode }) => command === "serve" && mode !== "test",
  configureServer(server) {
    const { httpServer, middlewares } = server;
    let rooms: Promise<Rooms> | undefined;
    httpServer?.once("listening", () => {
      rooms = startRooms(server);
    });
    middlewares.use((request, response, next) => {
      if (rooms && request.method !== "GET")
        rooms.then(({ handleRequest }) => handleRequest(request, response, next), next);
      else next();
    });
    httpServer?.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
      // Vite's own sockets name a protocol.
      if (!request.headers["sec-websocket-protocol"])
        void rooms?.then(({ handleUpgrade }) => handleUpgrade(request, stream, head));
    });
    httpServer?.once("close", () => void rooms?.then(({ stop }) => stop()));
  },
};

async function startRooms(server: ViteDevServer): Promise<Rooms> {
  const games: unknown = (await server.ssrLoadModule("/src/games/room-rules.ts")).ROOM_GAMES;
  const { startRoomServer } = (await server.ssrLoadModule("/src/server/online/room-server.ts")) as {
    readonly startRoomServer: (options: object) => Promise<Rooms>;
  };
  return startRoomServer({ games, trustsProxy: false, isLocal: true });
}
