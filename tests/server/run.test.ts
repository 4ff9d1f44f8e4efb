// `brick-and-steel run`, as `npm run build` wrote it to lib.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { playOwnBot } from "../../src/games/tanks/headless/own-bot.ts";
import { requireRoomFor } from "../../src/server/save-file.ts";
import { createBot, createMatch } from "../../src/sim.ts";
import { expectRefusal, run, saved } from "./command.ts";

const beside = (path, name) => join(dirname(path), name);

/** In a folder as `npm install` leaves it. */
function botFile(code) {
  const path = saved("my bot.js", code);
  writeFileSync(beside(path, "package.json"), "{}");
  return path;
}

test("it plays a bot against ours, prints what verify prints, and ends though the bot has a timer", () => {
  const bot = botFile(`setInterval(() => {}, 1000);
    export default ({ tick }, seat) => (tick === 3 && console.log("seat", seat), { move: "left", fire: tick % 9 === 0 });`);
  const out = beside(bot, "round.bsreplay");
  writeFileSync(out, "an earlier replay");
  const played = run("run", bot, ..."--mode versus --stage 3 --seed=-5 --rules arcade --out".split(" "), out);

  const match = createMatch({ game: "tanks", mode: "versus", stage: 3, seed: -5, rules: "arcade" });
  const ours = createBot(match, { seat: 1 });
  let ticks = 0;
  while (
    !match.step([{ move: "left", fire: ticks++ % 9 === 0 }, ours()]).some(({ type }) => type === "ended")
  );
  const stdout = `${JSON.stringify({ game: "tanks", ticks, outcome: "won", hash: match.hash() })}\n`;
  expect(played).toEqual({ status: 0, stdout, stderr: "seat 0\n" });
  expect(run("verify", out).stdout).toBe(stdout);
});

test("inputs with no known key get one warning, and the match goes on", () => {
  const bot = botFile(`export default ({ tick }) =>
    tick < 3 ? [{}, null, { move: undefined, note: 1 }][tick] : tick < 9 ? { dir: "up", shoot: true } : tick < 20 ? { x: 1 } : { move: "right", fire: true };`);
  const { status, stderr } = run("run", bot);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^brick-and-steel: .*"dir", "shoot".*"move" and "fire".*\n$/);
});

test("a bot that throws is named with its line, and no replay is lost", () => {
  const bot = botFile(
    `export default ({ tick }) => {\n  if (tick === 70) throw new RangeError("no\\nway");\n};`,
  );
  const [out, unfinished] = ["a.bsreplay", "a.unfinished.bsreplay"].map((name) => beside(bot, name));
  writeFileSync(out, "an earlier replay");
  expectRefusal(
    run("run", bot, "--out", out),
    `At tick 70 the bot threw RangeError: no way (my bot.js:2). The match so far is in ${unfinished}.`,
  );
  expect(readFileSync(out, "utf8")).toBe("an earlier replay");
  expect(JSON.parse(run("verify", unfinished).stdout)).toMatchObject({ ticks: 70, outcome: "playing" });
  expect(readdirSync(dirname(bot))).toHaveLength(4);
});

test.each([
  ["export const bot = () => ({});", [], "has no default export"],
  ["export default {", [], "cannot be loaded: SyntaxError"],
  ["export default async () => { throw new Error(); }", [], "it cannot be async"],
  ["export default () => ({})", ["--max-ticks", "50"], "had not ended after 50 ticks"],
  ["export default () => ({})", ["--stage", "two"], '--stage needs a whole number, not "two".'],
])("%j with %j is refused in one line", (code, flags, cause) => {
  expectRefusal(run("run", botFile(code), ...flags), cause);
});

test.each([
  ["up", 'At tick 0 the bot returned "up", not an input'],
  [[{ move: "up" }], "returned a list, not an input"],
  [false, "returned false, not an input"],
  [{ move: "north" }, 'returned a bad input: move must be up, right, down or left, not "north".'],
])("a bot cannot return %j", (input, message) => {
  const match = createMatch({ game: "tanks", stage: 1, seed: 1 });
  expect(() => playOwnBot(match, () => input, { mostTicks: 9 })).toThrow(message);
});

test("a replay may not replace the bot, and its folder must be there before play starts", async () => {
  const bot = botFile("");
  await expect(requireRoomFor(beside(bot, "./my bot.js"), bot)).rejects.toThrow("would replace");
  await expect(requireRoomFor(dirname(bot), bot)).rejects.toThrow("is not a file");
  await expect(requireRoomFor(beside(bot, "none/a"), bot)).rejects.toThrow("there is no folder");
});
