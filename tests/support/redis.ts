import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import which from "which";
import { installByApt } from "./apt.js";
import { freePort } from "./free-port.ts";

const CONDA_FOLDER = resolve("node_modules/.cache/redis");

const find = () =>
  ["redis-server", join(CONDA_FOLDER, "bin/redis-server")]
    .map((place) => which.sync(place, { nothrow: true }))
    .find(Boolean);

/** Debian's `redis-server` package would start a service. The program itself is in this one, under another name. */
function installFromDebian() {
  // Also when the program is there, since `install-programs.js` may be halfway through its libraries.
  installByApt("redis-tools");
  return which.sync("redis-check-rdb", { nothrow: true });
}

function installFromCondaForge() {
  if (!which.sync("micromamba", { nothrow: true })) return undefined;
  const options = ["--yes", "--quiet", "--prefix", CONDA_FOLDER, "-c", "conda-forge"];
  execFileSync("micromamba", ["create", ...options, "redis-server"], { stdio: "inherit" });
  return find();
}

/** The program's path. Where there is none and none can be installed, it says that `tests` are left out. */
export function redisFor(tests) {
  for (const source of [find, installFromDebian, installFromCondaForge]) {
    try {
      const program = source();
      if (program) return program;
    } catch (error) {
      process.stderr.write(`Redis was not installed: ${error.message}\n`);
    }
  }
  const cause = "redis-server is not on PATH, and could be installed from neither Debian nor conda-forge";
  process.stderr.write(`\nLEFT OUT: ${tests}. ${cause}.\n\n`);
  return undefined;
}

/** A Redis of its own on loopback, which writes nothing to disk. */
export async function startRedis(program, { port, password } = {}) {
  port ??= await freePort();
  const options = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--requirepass", password ?? ""];
  // The program goes by the name that it is called by.
  const child = spawn(program, options, { argv0: "redis-server", cwd: tmpdir() });
  const ended = once(child, "exit");
  let output = "";
  await new Promise((resolve, reject) => {
    child.stdout.on("data", (data) => (output += data).includes("Ready to accept") && resolve());
    ended.then(() => reject(new Error(`Redis did not start:\n${output}`)), reject);
  });
  return {
    port,
    url: `redis://${password ? `:${password}@` : ""}127.0.0.1:${port}`,
    stop: () => (child.kill("SIGKILL"), ended),
  };
}
