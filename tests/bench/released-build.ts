import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** The last release with only two seats, against which headless speed is measured. */
const RELEASED_COMMIT = "4b2b45c";

/** Builds that release from the repository's history, and returns its `brick-and-steel/sim`. */
export async function loadReleasedSim() {
  const folder = mkdtempSync(join(tmpdir(), "brick-and-steel-released-"));
  try {
    const archive = execFileSync("git", ["archive", RELEASED_COMMIT], { maxBuffer: Infinity });
    execFileSync("tar", ["-x"], { cwd: folder, input: archive });
    symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
    execFileSync("npm", ["run", "--silent", "build:lib"], { cwd: folder });
    return await import(pathToFileURL(join(folder, "lib/sim.js")).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
