import { spawn } from "node:child_process";
import { once } from "node:events";
import { freePort } from "./free-port.ts";

/** The built command, joined to the others on this Redis. `log` is all that it has printed. */
export async function startJoinedProcess(redisUrl, { port, publicPort, path = "", flags = [] } = {}) {
  port ??= await freePort();
  const publicAddress = `127.0.0.1:${publicPort ?? port}${path}`;
  const joining = ["--port", port, "--redis", redisUrl, "--public-address", publicAddress];
  const child = spawn(process.execPath, ["lib/cli.js", ...joining, ...flags]);
  const exit = once(child, "exit").then(([status]) => status);
  const joined = {
    publicAddress,
    url: `http://${publicAddress}/`,
    log: "",
    /** Resolves with its exit status. */
    kill: (signal = "SIGKILL") => (child.kill(signal), exit),
  };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (joined.log += data));
  if ((await Promise.race([once(child.stdout, "data"), exit])) === 1) throw new Error(joined.log);
  return joined;
}
