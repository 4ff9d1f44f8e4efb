import type { Server } from "node:net";
import { CountByAddress } from "./count-by-address.ts";
import { networkOf } from "./visitor.ts";

/** Keeps one address from using up the process's file descriptors with connections that send nothing. */
export function limitConnections(server: Server, mostEach: number): void {
  const open = new CountByAddress();
  server.on("connection", (connection) => {
    const address = networkOf(connection.remoteAddress ?? "") ?? "";
    open.add(address);
    connection.once("close", () => open.remove(address));
    if (open.of(address) > mostEach) connection.destroy();
  });
}
