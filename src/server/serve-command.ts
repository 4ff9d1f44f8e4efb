import { readClusterFlags } from "./cluster/cluster-flags.ts";
import { linkPreview } from "./link-preview.ts";
import { logFault } from "./online/log.ts";
import { addressesToShare, pageAddress } from "./own-addresses.ts";
import { serve, type ServeOptions, type Serving } from "./serve.ts";
import { readCapacity, readPort, type ServeFlags } from "./serve-flags.ts";
import { staticFiles } from "./static-files.ts";

/** The players have been told by then, and only something like a lost Redis is left to wait for. */
const LONGEST_STOP_MS = 3000;

/** Serves the site in a folder, with rooms, until a signal stops the process. Returns what to print. */
export async function serveCommand(
  flags: ServeFlags,
  folder: string,
  games: ServeOptions["games"],
): Promise<string> {
  const { address, stop } = await serve({
    host: flags.host,
    port: readPort(flags),
    trustsProxy: flags["trust-proxy"],
    capacity: readCapacity(flags),
    cluster: readClusterFlags(flags.redis, flags["public-address"]),
    site: staticFiles(folder, linkPreview(flags["trust-proxy"])),
    games,
  });
  stopOnSignal(stop);
  return [
    `Brick & Steel is at ${pageAddress(flags.host, address.port)} (Ctrl+C stops it)`,
    ...addressesToShare(address).map((shared) => `To play with others, open and share ${shared}`),
  ].join("\n");
}

function stopOnSignal(stop: Serving["stop"]): void {
  let isStopping = false;
  const onSignal = (): void => {
    // Under npm, one Ctrl+C arrives twice.
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => process.exit(0), LONGEST_STOP_MS);
    void stop()
      .catch((fault: unknown) => logFault("The server did not stop cleanly", fault))
      .finally(() => process.exit(0));
  };
  process.on("SIGTERM", onSignal).on("SIGINT", onSignal);
}
