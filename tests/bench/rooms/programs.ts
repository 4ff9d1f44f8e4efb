import { fork } from "node:child_process";
import { once } from "node:events";

/** Makes this process one that `startProgram` can call. */
export function answerCalls(methods) {
  process.on("message", async ([name, ...args]) => process.send([await methods[name](...args)]));
  process.on("disconnect", () => process.exit());
  process.send([]);
}

/** It takes one call at a time. */
export async function startProgram(file, nodeFlags = []) {
  const child = fork(file, {
    execArgv: ["--expose-gc", ...nodeFlags],
    env: { ...process.env, NODE_OPTIONS: "" },
  });
  const exit = once(child, "exit");
  const answer = () =>
    new Promise((resolve, reject) => {
      // Colyseus sends figures of its own down the same channel.
      child.removeAllListeners("message").on("message", (reply) => Array.isArray(reply) && resolve(reply[0]));
      exit.then(() => reject(new Error(`${file} has ended.`)));
    });
  await answer();
  return {
    call: (...call) => (child.send(call), answer()),
    stop: () => (child.connected && child.disconnect(), exit),
  };
}
