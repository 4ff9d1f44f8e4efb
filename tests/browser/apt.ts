import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Returns false where that is not possible: anywhere but Debian, as root. */
export function installByApt(name) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version") || existsSync("/etc/lsb-release"))
    return false;
  // Two workers may ask at once, and a second apt fails where it could wait.
  const command = `apt-get update && apt-get install --yes --no-install-recommends ${name}`;
  execFileSync("flock", [join(tmpdir(), "brick-and-steel-apt.lock"), "--command", command], {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
  return true;
}
