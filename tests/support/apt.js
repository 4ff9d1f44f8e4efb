import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";

/** Returns false where that is not possible: anywhere but Debian, as root. */
export function installByApt(names) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version") || existsSync("/etc/lsb-release"))
    return false;
  // Two processes may ask at once. A second apt would fail where it could wait, and may then have nothing left to do.
  const install = `apt-get update && apt-get install --yes --no-install-recommends ${names}`;
  const isMissing = `dpkg-query --show --showformat='\${Status}\\n' ${names} 2>&1 | grep -qvx "install ok installed"`;
  const command = `if ${isMissing}; then ${install}; fi`;
  execFileSync("flock", [join(tmpdir(), "brick-and-steel-apt.lock"), "--command", command], {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
  return true;
}
