import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { limitConnections } from "./online/limit-connections.ts";
import { type RoomServerOptions, startRoomServer } from "./online/room-server.ts";
import { DEFAULT_CAPACITY, mostConnections, REQUEST_MS } from "./online/server-limits.ts";
import { isLoopback } from "./own-addresses.ts";

export interface ServeOptions extends Omit<RoomServerOptions, "isLocal"> {
  readonly host: string;
  readonly port: number;
  /** Answers all that is not for the rooms. */
  readonly site: RequestListener;
}

export interface Serving {
  readonly address: AddressInfo;
  /** Tells the players, and closes every connection. */
  readonly stop: () => Promise<void>;
}

/** Serves the game and its rooms on one port. */
export async function serve({ host, port, site, ...options }: ServeOptions): Promise<Serving> {
  const rooms = await startRoomServer({ ...options, isLocal: isLoopback(host) });
  const server = createServer({ requestTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS / 3 });
  // Behind a proxy, all connections are the proxy's.
  if (!options.trustsProxy) limitConnections(server, mostConnections(options.capacity ?? DEFAULT_CAPACITY));
  server.on("request", (request, response) =>
    rooms.handleRequest(request, response, () => site(request, response)),
  );
  server.on("upgrade", rooms.handleUpgrade);
  const address = await listen(server, host, port).catch(async (error: unknown) => {
    await rooms.stop();
    throw error;
  });
  return {
    address,
    async stop() {
      server.close();
      await rooms.stop();
      server.closeAllConnections();
    },
  };
}

async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause: error });
  }
  return server.address() as AddressInfo;
}
