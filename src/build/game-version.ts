import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** With all that they import, these are the simulations and both ends of the protocol. */
const ENTRIES = [
  "src/games/room-rules.ts",
  "src/server/rooms/room.ts",
  "src/engine/net/room-client.ts",
  "src/engine/net/server-messages.ts",
  "src/engine/net/colyseus-connect.ts",
];
const OWN_IMPORT = /^(?:import|export) (?!type )(?:[^;"]*from )?"(\.[^"?]+)/gm;

/** A hash of all that a page and a server must agree on. A change to the look or the menus leaves it alone. */
export function gameVersion(read = (path: string) => readFileSync(path, "utf8")): string {
  const levels = readdirSync("levels", { recursive: true, encoding: "utf8" })
    .filter((name) => posix.extname(name) !== "")
    .map((name) => `levels/${name.replaceAll("\\", "/")}`);
  const paths = new Set([...ENTRIES, ...levels.sort()]);
  const hash = createHash("sha256");
  for (const path of paths) {
    const text = read(path).replaceAll("\r\n", "\n");
    hash.update(`${path}\0${text}\0`);
    for (const [, other = ""] of text.matchAll(OWN_IMPORT)) paths.add(posix.join(path, "..", other));
  }
  return hash.digest("hex").slice(0, 16);
}
