#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { version } from "../package.json";
import { printable } from "./engine/core/name.ts";
import { explain } from "./engine/words/explain.ts";
import { SIMULATIONS } from "./games/simulations.ts";
import { DEFAULT_MOST_TICKS, ownBotMatch, RUN_FLAGS, type RunFlags } from "./games/tanks/run-flags.ts";
import { broughtFile } from "./server/brought-file.ts";
import { DEFAULT_CAPACITY } from "./server/online/server-limits.ts";
import { openFile } from "./server/open-file.ts";
import { runBot } from "./server/run-bot.ts";
import { DEFAULT_PORT, SERVE_FLAGS, type ServeFlags } from "./server/serve-flags.ts";
import { type Verdict, verify } from "./server/verify.ts";

const EXIT_DELAY_MS = 500;

const HELP = `Usage: brick-and-steel [--port N] [--host H] [--trust-proxy]
                       [--redis URL --public-address HOST:PORT[/PATH]]
       brick-and-steel convert FILE [--legend L]
       brick-and-steel verify FILE
       brick-and-steel run BOT.js [--stage N] [--seed N] [--rules R] [--mode M] [--out FILE]

Serves the game, with rooms for online play, and prints its address.

  --port N       the port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
  --host H       the address to listen on (default 127.0.0.1: this computer only;
                 0.0.0.0 lets others in, and prints the address to share)
  --trust-proxy  believes the address and host that a reverse proxy forwards
  --help         print this text
  --version      print the version

  --redis URL                  shares rooms with the other processes on this Redis
  --public-address A           where players reach this process: HOST:PORT[/PATH]
  --max-rooms N                in this process (default ${DEFAULT_CAPACITY.rooms})
  --max-rooms-per-address N    made from one network address (default ${DEFAULT_CAPACITY.roomsPerAddress})
  --max-players-per-address N  connected from one network address (default ${DEFAULT_CAPACITY.socketsPerAddress})

With verify, it plays a replay without a browser and prints its game, ticks,
outcome and hash as JSON.

With convert, it prints the stages of a file as stage text. It reads stage text,
the JSON of feichao93/battle-city and of cattle-bity, grids of numbers or letters,
Tiled and LDtk files, a Battle City .nes file, and zips of these. What it assumed
or cannot honour goes to standard error.

  --legend L  what a grid's symbols mean, such as 3=grass,4=water,5=ice; each is
              empty, brick, steel, water, grass, ice or base

With run, it plays one tank battle with the module's default export,
(snapshot, seat) => input, in seat 0. It prints what verify prints. What the bot
logs goes to standard error.

  --stage N       a built-in stage, or in versus an arena (default 1)
  --seed N        fixes the random choices (default 1)
  --rules R       standard, arcade or frontline
  --mode M        campaign (default), survival, or versus against the built-in bot
  --out FILE      saves the replay
  --difficulty D  easy, normal (default) or hard
  --reaction MS   the built-in bot's reaction time (default 250)
  --max-ticks N   gives up after so many ticks (default ${DEFAULT_MOST_TICKS}, an hour of play)`;

async function run(): Promise<string> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...SERVE_FLAGS,
      legend: { type: "string", multiple: true, default: [] },
      ...RUN_FLAGS,
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  if (values.help) return HELP;
  if (values.version) return version;
  const [command, file, ...extra] = positionals;
  if (command === "run") {
    if (file === undefined || extra.length > 0) throw new Error("run takes one file, with a bot in it.");
    return JSON.stringify(await runOwnBot(file, values));
  }
  const stray = Object.keys(RUN_FLAGS).find((flag) => flag in values);
  if (stray !== undefined) throw new Error(`--${stray} goes only with the command run. Try --help.`);
  if (command === "convert") {
    if (file === undefined || extra.length > 0) throw new Error("convert takes one file.");
    return convertFile(file, values.legend);
  }
  if (command === "verify") {
    if (file === undefined || extra.length > 0) throw new Error("verify takes one replay file.");
    return JSON.stringify(await verify(SIMULATIONS, await openFile(file)));
  }
  if (command !== undefined) throw new Error(`There is no command ${JSON.stringify(command)}. Try --help.`);
  return serve(values);
}

/** The readers of zips, XML and old encodings are loaded only here, since they take much memory. */
async function convertFile(file: string, legends: string[]): Promise<string> {
  const { convert, parseLegend } = await import("./games/tanks/convert.ts");
  const { refuseMap } = await import("./games/defence/refuse-map.ts");
  const legend = parseLegend(legends.join(","));
  const brought = await broughtFile(file);
  await refuseMap(brought);
  const { text, remarks } = await convert(brought, legend);
  remarks.forEach(warn);
  return text;
}

async function runOwnBot(file: string, flags: RunFlags): Promise<Verdict> {
  const { match, play } = ownBotMatch(flags);
  // Standard output is for the result alone.
  globalThis.console = new console.Console(process.stderr);
  const verdict = await runBot(file, { match, play, out: flags.out }).finally(() => {
    // A bot may leave a timer running, which would keep the process alive.
    setTimeout(() => process.exit(), EXIT_DELAY_MS).unref();
  });
  // The outcome of a round is "won", whoever won it. A script gets only the result that it expects.
  const { winner } = match.snapshot();
  if (winner !== undefined && process.stderr.isTTY)
    warn(winner === null ? "The round is a draw." : `Your bot ${winner === 0 ? "won" : "lost"} the round.`);
  return verdict;
}

/** Colyseus is loaded only here, so that the other commands start without it. */
async function serve(flags: ServeFlags): Promise<string> {
  const { serveCommand } = await import("./server/serve-command.ts");
  const { ROOM_GAMES } = await import("./games/room-rules.ts");
  // Relative to lib/cli.js, which this file is built into.
  const site = fileURLToPath(new URL(/* @vite-ignore */ "../dist", import.meta.url));
  return serveCommand(flags, site, ROOM_GAMES);
}

/** One line, whatever a file's name holds. */
function warn(message: string): void {
  console.error(`brick-and-steel: ${printable(message).replace(/\p{Control}/gu, " ")}`);
}

try {
  process.stdout.write(`${await run()}\n`);
} catch (error) {
  warn(explain(error));
  process.exitCode = 1;
}
