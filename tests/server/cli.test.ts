// These run what `npm run build` wrote to lib and dist.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { writeReplayFile } from "../../src/engine/replay/file.ts";
import { tankRecording } from "../../src/games/tanks/recording.ts";
import { tankSetup } from "../../src/games/tanks/setup.ts";
import { createMatch, formatStage } from "../../src/sim.ts";
import { startRecorder } from "../engine/runner/recorder.ts";
import { STAGE, STAGES } from "../games/tanks/import/samples.ts";
import { cArray, feichaoJson, nesImage, zipOf } from "../games/tanks/import/writers.ts";
import { manyWaves } from "../support/costly-replays.ts";
import { CLI, expectRefusal, inPackage, run, saved, startServer, version } from "./command.ts";

const serve = (...args) => startServer(process.execPath, CLI, ...args);

async function takePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, port: String(server.address().port) };
}

test("the command starts with a line that lets a shell run it", () => {
  expect(readFileSync(CLI, "utf8")).toMatch(/^#!\/usr\/bin\/env node\n/);
});

test("--help lists the options", () => {
  const { status, stdout, stderr } = run("--help");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  for (const option of [
    "convert FILE",
    "run BOT.js",
    "--port",
    "--host",
    "--trust-proxy",
    "--help",
    "--version",
  ])
    expect(stdout).toContain(option);
});

test("--version prints the package's version", () => {
  expect(run("--version")).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

describe("bad input gets one line that names the cause, and status 1", () => {
  test.each([
    [["--colour"], "--colour"],
    [["dance"], "dance"],
    [["verify"], "one replay file"],
    [["verify", "no-such-file"], "no-such-file"],
    [["verify", tmpdir()], "is not a file"],
    [["verify", inPackage("README.md")], "not a Brick & Steel replay"],
    [["convert"], "one file"],
    [["convert", "no-such-file"], "no-such-file"],
    [["convert", tmpdir()], "is not a file"],
    [["convert", inPackage("LICENSE")], "LICENSE: This is not a stage"],
    [["--port"], "--port"],
    [["--port", "-1"], "--port"],
    [["--port", "80.5"], 'not "80.5"'],
    [["--port", "65536"], '--port needs a number from 0 to 65535, not "65536"'],
    [["--max-rooms", "0"], '--max-rooms needs a number from 1 to 1000000, not "0"'],
  ])("%j", (args, cause) => {
    expectRefusal(run(...args), cause);
  });

  test("a busy port", async () => {
    const { server, port } = await takePort();
    onTestFinished(() => void server.close());
    expectRefusal(run("--port", port), `Port ${port} is in use`);
  });
});

test("verify prints the hash that the headless entry gives for the same inputs", async () => {
  const options = { game: "tanks", stage: 2, seed: 5 };
  const match = createMatch(options);
  const recorder = startRecorder(tankRecording, tankSetup(options));
  for (let tick = 0; tick < 400; tick++)
    for (const each of [match, recorder]) each.step([{ move: "up", fire: true }]);
  const path = saved(
    "my replay",
    Buffer.from(await (await writeReplayFile(recorder.replay())).arrayBuffer()),
  );

  const { status, stdout } = run("verify", path);
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    { game: "tanks", ticks: 400, outcome: "playing", hash: match.hash() },
  ]);
});

/** What Node prints with these arguments, and the most memory that it held. */
function measured(args) {
  const meter = saved(
    "meter.cjs",
    "process.on('exit', () => console.error(process.resourceUsage().maxRSS));",
  );
  // Through a shell, since on Linux a child's peak would start at the size of this process.
  const command = `"${process.execPath}" --require "${meter}" ${args} && exit`;
  const { stdout, stderr } = spawnSync(command, { shell: true, encoding: "utf8" });
  return { stdout, peakBytes: Number.parseInt(stderr) * 1024 };
}

test("verify needs under 150 MB for a thousand stages that each call many waves", async () => {
  const path = saved("waves", Buffer.from(await (await writeReplayFile(manyWaves(1000))).arrayBuffer()));
  const { stdout, peakBytes } = measured(`"${CLI}" verify "${path}"`);
  expect(JSON.parse(stdout)).toMatchObject({ ticks: 1000, hash: "4d1103c250433598" });
  // Node's own share is usually 42 MB, but reads as 60 when the system has more of its program file in cache.
  expect(peakBytes - measured("--eval 0").peakBytes).toBeLessThan(150e6 - 42e6);
});

describe("convert", () => {
  test("prints a stage as stage text", () => {
    const path = saved("stage", Buffer.from(`\uFEFF${feichaoJson(STAGE)}`, "utf16le"));
    expect(run("convert", path)).toEqual({ status: 0, stdout: formatStage(STAGE), stderr: "" });
  });

  test("prints a ROM's stages with a blank line between, and reads that back", () => {
    const stages = Array.from({ length: 35 }, (_, at) => ({
      ...STAGES[at % STAGES.length],
      name: `rom ${at + 1}`,
    }));
    const printed = { status: 0, stdout: stages.map(formatStage).join("\n"), stderr: "" };
    expect(run("convert", saved("rom.nes", nesImage(STAGES)))).toEqual(printed);
    expect(run("convert", saved("pack", printed.stdout))).toEqual(printed);
  });

  test("takes a legend, finds a tile set beside its map, and prints no direction mark", () => {
    const map = `<map width="13" height="13" tilewidth="8" tileheight="8"><tileset firstgid="1" source="set.tsx"/>
      <layer><data encoding="csv">1,2,${Array(167).fill(0)}</data></layer></map>`;
    const path = saved("a\u202eb.tmx", map);
    writeFileSync(join(path, "../set.tsx"), '<tileset name="set"><tile id="0" type="bush"/></tileset>');
    const { stdout, stderr } = run("convert", path, "--legend", "2=ice,\u202e9=base");
    expect(stdout).toMatch(/^name: ab\n%%--\./);
    expect(stderr).toBe("brick-and-steel: --legend names symbols that no grid here has: 9.\n");
  });

  test("puts notes and refused files on standard error, a line each", () => {
    const zip = zipOf({ "1.h": cArray(STAGE).replace(" 6,", " 7,"), "read\nme": "Hello" });
    expect(run("convert", saved("pack.zip", zip))).toEqual({
      status: 0,
      stdout: formatStage({ name: "1", cells: STAGE.cells }),
      stderr: expect.stringMatching(
        /^brick-and-steel: Assumed the legend 0=empty,1=brick,.*\nbrick-and-steel: 1.h: .*destroyed.*\nbrick-and-steel: read me: .*\n$/,
      ),
    });
  });

  test.each([
    ["a bad stage", formatStage(STAGE).replace(/.\n$/, "x"), 'file: Line 28, column 26: unknown symbol "x"'],
    ["a zip of bad files", zipOf({ a: "", b: "" }), "The first of 2 faults: a: The file is empty."],
    ["a faulty map", '{ "money": 5 }', "This is a tower defence map. routes is missing."],
    ["letters", `${"SB".repeat(13)}\n`.repeat(26), "these symbols mean: S, B. Use --legend"],
    ["a sound", "OggS\0", "no stage"],
  ])("refuses %s in one line", (_, content, cause) => {
    expectRefusal(run("convert", saved("file", content)), cause);
  });
});

describe("serving", () => {
  test("listens on loopback, on the port asked for", async () => {
    const { server, port } = await takePort();
    await once(server.close(), "close");
    const address = await serve("--port", port);
    expect(address.href).toBe(`http://127.0.0.1:${port}/`);
    expect((await fetch(new URL("no-such-file", address))).status).toBe(404);
  });

  test("serves the built page", async () => {
    const response = await fetch(await serve("--port", "0"));
    expect(response.status).toBe(200);
    expect(response.headers.get("content-type")).toContain("text/html");
    // The server fills in the tags that chat apps read.
    const withoutPreview = (html) => html.replace(/\s*<meta (property="og|name="twitter):[^>]*>/g, "");
    expect(withoutPreview(await response.text())).toBe(
      withoutPreview(readFileSync(inPackage("dist/index.html"), "utf8")),
    );
  });

  test("serves nothing from outside the site", async () => {
    const address = await serve("--port", "0");
    for (const path of ["package.json", "..%2Fpackage.json"]) {
      expect((await fetch(new URL(path, address))).status, path).toBe(404);
    }
  });
});

test("brick-and-steel/sim plays in plain Node", () => {
  const program = `
    import { createMatch, formatStage } from "brick-and-steel/sim";
    const match = createMatch({ game: "tanks", stage: 1, seed: 7 });
    match.step([{ move: "up", fire: true }]);
    console.log(match.snapshot().tick);`;
  const options = { cwd: inPackage(""), encoding: "utf8", input: program };
  expect(spawnSync(process.execPath, ["--input-type=module"], options)).toMatchObject({
    stdout: "1\n",
    stderr: "",
  });
  expect(readFileSync(inPackage("lib/sim.js"), "utf8")).not.toMatch(/WebGL|Howl/);
});

test("brick-and-steel/sim and what it imports carry no Chinese", () => {
  const withImports = (url) => {
    const code = readFileSync(url, "utf8");
    const paths = Array.from(code.matchAll(/(?:from |import[ (])"(\.[^"]+)"/g), ([, path]) => path);
    return code + paths.map((path) => withImports(new URL(path, url))).join("");
  };
  expect(withImports(new URL("../../lib/sim.js", import.meta.url))).not.toMatch(/\p{Script=Han}/u);
});
