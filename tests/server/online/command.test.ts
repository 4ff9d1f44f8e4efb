// These run what `npm run build` wrote to lib and dist.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { GAME_VERSION } from "../../../src/engine/net/game-version.ts";
import { until } from "../../support/real-room.ts";
import { CLI, inPackage } from "../command.ts";
import { from, rawClientOf } from "./raw-client.ts";

const FIRST_IMPORT = /^(?:import|export) (?:[^;"]*from )?"([^"]+)";$/gm;
const EVERY_IMPORT = new RegExp(`${FIRST_IMPORT.source}|\\bimport\\("([^"]+)"\\)`, "gm");

/** What a built file and its own chunks import from elsewhere. */
function importsOf(entry, pattern = FIRST_IMPORT) {
  const files = new Set([inPackage(entry)]);
  const others = [];
  for (const file of files) {
    for (const [, first, later] of readFileSync(file, "utf8").matchAll(pattern)) {
      const path = first ?? later;
      if (path.startsWith(".")) files.add(join(file, "..", path));
      else others.push(path);
    }
  }
  expect(files.size).toBeGreaterThan(1);
  return others;
}

const packagesOf = (...what) => importsOf(...what).filter((name) => !isBuiltin(name));

test.each(["SIGTERM", "SIGINT"])(
  "%s tells the players, and nothing but the address is printed",
  async (signal) => {
    const child = spawn(process.execPath, [
      CLI,
      "--port",
      "0",
      "--trust-proxy",
      "--max-rooms-per-address",
      "1",
    ]);
    onTestFinished(() => void child.kill());
    let printed = "";
    for (const output of [child.stdout, child.stderr]) output.on("data", (text) => (printed += text));
    const [url] = await until(() => /http:\S+/.exec(printed));
    const server = rawClientOf(url);
    const host = await server.join(undefined, { name: "Ann" });
    expect(await server.reserve()).toMatchObject({ error: "tooManyRooms" });
    const rude = await server.join(undefined, from("192.0.2.1"));
    rude.socket._socket.write("No frame");
    await rude.closed;

    child.kill(signal);
    expect(await once(child, "close")).toEqual([0, null]);
    expect(await host.ending()).toBe("serverStopping");
    expect(printed).toBe(`Brick & Steel is at ${url} (Ctrl+C stops it)\n`);
  },
);

test("the command loads no installed package until it serves", () => {
  expect(packagesOf("lib/cli.js")).toEqual([]);
});

test("the headless entry imports no package, nor anything of Node's", () => {
  expect(importsOf("lib/sim.js", EVERY_IMPORT)).toEqual([]);
});

test("all that the command can load is installed with it", () => {
  const { dependencies } = JSON.parse(readFileSync(inPackage("package.json"), "utf8"));
  const packages = packagesOf("lib/cli.js", EVERY_IMPORT);
  expect(packages).toContain("@colyseus/redis-driver");
  expect(packages.filter((name) => !(name in dependencies))).toEqual([]);
});

test("the site has the server's version, and its client neither uses eval nor goes uncredited", () => {
  const scripts = readdirSync(inPackage("dist/assets"))
    .filter((name) => name.endsWith(".js"))
    .map((name) => readFileSync(inPackage(`dist/assets/${name}`), "utf8"));
  expect(scripts.some((code) => code.includes(GAME_VERSION))).toBe(true);
  expect(scripts.find((code) => code.includes("consumeSeatReservation"))).not.toMatch(/Function\(["'`]{2}\)/);
  expect(readFileSync(inPackage("dist/licences.md"), "utf8")).toMatch(/^## colyseus\.js /m);
});
