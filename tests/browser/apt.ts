import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

/** Returns false where that is not possible: anywhere but Debian, as root. */
export function installByApt(name) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version") || existsSync("/etc/lsb-release"))
    return false;
  execSync(`apt-get update && apt-get install --yes --no-install-recommends ${name}`, {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
  return true;
}
