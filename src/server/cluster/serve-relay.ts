import type { ServerResponse } from "node:http";
import { runRelay } from "../../engine/net/relay-worker.ts";

const SCRIPT = `(${runRelay.toString()})(self);\n`;

/** Answers with the relay's script, under a policy that lets it reach one joined process and nothing else. */
export function serveRelay(response: ServerResponse, publicAddress: string): void {
  const sources = ["http", "https", "ws", "wss"].map((scheme) => `${scheme}://${publicAddress}/`);
  response.writeHead(200, {
    "Content-Type": "text/javascript",
    "Content-Security-Policy": `default-src 'none'; connect-src ${sources.join(" ")}`,
    "Cache-Control": "no-store",
  });
  response.end(SCRIPT);
}
