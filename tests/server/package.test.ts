import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { joinRealRoom } from "../support/real-room.ts";
import { emptyFolder, startServer } from "./command.ts";

/** Each way builds the game afresh, and the one through git installs its tools first. */
const TIMEOUT = 900_000;

const NOT_SOURCE = [".git", "node_modules", "dist", "lib", "test-results"];
const SOURCE = readdirSync(".").filter((name) => !NOT_SOURCE.includes(name));

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** The working tree as a repository of its own: it has no build, and packing it disturbs no other test. */
function cloneSource() {
  const folder = emptyFolder();
  for (const name of SOURCE) cpSync(name, join(folder, name), { recursive: true });
  run(folder, "git", "init");
  run(folder, "git", "add", ".");
  run(folder, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Source");
  return folder;
}

const WAYS = {
  "npm pack"(source) {
    // These tools were installed by the same `npm run setup` that a person would run before packing.
    symlinkSync(resolve("node_modules"), join(source, "node_modules"), "junction");
    return join(source, run(source, "npm", "pack", "--silent").trim());
  },
  git: (source) => `git+${pathToFileURL(source)}`,
};

const TYPED = `
  import { createMatch } from "brick-and-steel/sim";
  const tick: number = createMatch({ game: "tanks", stage: 1, seed: 1 }).snapshot().tick;
  // @ts-expect-error There is no such direction.
  createMatch({ game: "tanks", stage: 1, seed: 1 }).step([{ move: "north" }]);`;

test.each(Object.keys(WAYS))(
  "an install by %s serves the game and its rooms, and runs the example bot, with types",
  { timeout: TIMEOUT },
  async (way) => {
    const home = emptyFolder();
    writeFileSync(join(home, "package.json"), '{ "type": "module" }');
    run(home, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", WAYS[way](cloneSource()));

    const address = await startServer(join(home, "node_modules/.bin/brick-and-steel"), "--port", "0");
    const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(address)).text());
    expect(await (await fetch(new URL(script, address))).text()).toContain("brickAndSteel");
    const host = await joinRealRoom(address);
    expect(host.connection.status.value).toBe("connected");
    host.leave();

    cpSync("examples/bot.js", join(home, "bot.js"));
    expect(run(home, process.execPath, "bot.js")).toMatch(
      /^(Seed \d: (won|lost) after \d+ ticks, with [1-9]\d* points\n){3}$/,
    );

    writeFileSync(join(home, "typed.ts"), TYPED);
    const options = ["--noEmit", "--strict", "--skipDefaultLibCheck", "--module", "nodenext", "typed.ts"];
    const check = spawnSync(process.execPath, [resolve("node_modules/typescript/bin/tsc"), ...options], {
      cwd: home,
      encoding: "utf8",
    });
    expect(check).toMatchObject({ stdout: "", status: 0 });
  },
);
