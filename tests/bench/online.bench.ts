// Online play as a player's machine has it. rooms.bench.ts has the server's side.
import { driver, expect, poll, test } from "../browser/game-page.ts";
import { installDrawingSwitch } from "../browser/page-scripts.ts";
import { delayingProxy } from "../support/delaying-proxy.ts";
import { bundled } from "./bundled.ts";

const FAR = { roundTripMs: 150, jitterMs: 30 };
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);

test("online: 1,000 matches on bad lines, in simulated time", async () => {
  test.setTimeout(3_600_000);
  const { playRoughMatch } = await bundled("tests/support/rough-matches.ts");
  const totals = { matches: 0, "with an outcome": 0, ticks: 0, stalls: 0, "differing hashes": 0 };
  for (; totals.matches < 1000; totals.matches++) {
    const { log, isOver, stalls, differences } = await playRoughMatch(totals.matches, 120);
    totals["with an outcome"] += Number(isOver);
    totals.ticks += log.position;
    totals.stalls += stalls;
    totals["differing hashes"] += differences;
  }
  console.table(totals);
  expect(totals["differing hashes"]).toBe(0);
});

test("online: going back 12 ticks, without the view", async () => {
  const { timeRollbacks } = await bundled("tests/bench/rollback-cost.ts");
  const rowOf = ({ rollbacks, plain }) => ({
    "median ms": +quantile(rollbacks, 0.5).toFixed(3),
    "99th percentile ms": +quantile(rollbacks, 0.99).toFixed(3),
    "over 12 plain ticks": +(quantile(rollbacks, 0.5) / quantile(plain, 0.5)).toFixed(1),
  });
  console.table(
    Object.fromEntries(["standard", "frontline"].map((rules) => [rules, rowOf(timeRollbacks(rules))])),
  );
});

/** A browser of its own behind a slow line of its own. It draws nothing until `skipsDrawing` is unset. */
async function openFarPage({ browser, baseURL }, query) {
  const proxy = await delayingProxy(new URL(baseURL).port, FAR);
  const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
  const far = { page, proxy, game: driver(page), resyncs: 0, close: () => page.close().then(proxy.stop) };
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => (far.resyncs += payload.includes("resync"))),
  );
  await page.addInitScript(installDrawingSwitch);
  await page.goto(`${proxy.address}?quality=low&${query}`);
  await page.evaluate(() => (window.skipsDrawing = true));
  await far.game.reach("lobby");
  return far;
}

async function openRoom(fixtures, query, count) {
  const all = [await openFarPage(fixtures, `room=new&${query}`)];
  const { room } = (await all[0].game.snapshot()).online;
  while (all.length < count) all.push(await openFarPage(fixtures, `room=${room}`));
  return all;
}

/** Finds the page's object that has this field, which no script could reach, and names it `window[field]`. */
async function expose(page, field) {
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send("Runtime.evaluate", { expression: "Object.prototype" });
  const { objects } = await devtools.send("Runtime.queryObjects", { prototypeObjectId: result.objectId });
  await devtools.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: `function () { window.${field} = this.find((each) => Object.hasOwn(each, "${field}")); }`,
  });
  await devtools.detach();
}

/** In the page: both halves of the keyboard change a key about six times a second. */
function pressRandomKeys() {
  const halves = [
    ["KeyW", "KeyA", "KeyS", "KeyD", "Space"],
    ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Enter"],
  ];
  const press = (type, code) => dispatchEvent(new KeyboardEvent(type, { code }));
  setInterval(() => {
    if (window.brickAndSteel.snapshot().screen !== "play") return;
    for (const keys of halves) {
      const code = keys[Math.floor(Math.random() * keys.length)];
      press("keydown", code);
      setTimeout(() => press("keyup", code), 200);
    }
  }, 330);
}

test("online: four browsers on bad lines", async ({ browser, baseURL }) => {
  test.setTimeout(900_000);
  const rows = {};
  for (const query of ["rules=arcade&stage=3", "mode=versus", "mode=survival", "rules=frontline&stage=10"]) {
    const all = await openRoom({ browser, baseURL }, query, 4);
    await all[0].game.button("Start").click();
    for (const { page } of all) await page.evaluate(pressRandomKeys);
    let stalls = 0;
    const stalling = setInterval(() => all[stalls++ % 4].proxy.stall(1000), 3000);
    const hasEnded = async ({ game }) => {
      const { match } = await game.snapshot();
      return match && (match.tick > 1800 || match.outcome !== "playing");
    };
    await expect.poll(() => hasEnded(all[0]), { timeout: 120_000 }).toBe(true);
    clearInterval(stalling);
    const lists = await Promise.all(all.map(async ({ game }) => (await game.snapshot()).online.confirmed));
    const shared = lists[0].filter(({ tick }) =>
      lists.every((list) => list.some((each) => each.tick === tick)),
    );
    const differing = shared.filter(({ hash }) =>
      lists.some((list) => !list.some((each) => each.hash === hash)),
    );
    const resyncs = sumOf(all.map((far) => far.resyncs));
    rows[query] = { stalls, "hashes compared": shared.length, differing: differing.length, resyncs };
    for (const far of all) await far.close();
  }
  console.table(rows);
  for (const row of Object.values(rows)) {
    expect(row).toMatchObject({ differing: 0, resyncs: 0 });
    expect(row["hashes compared"]).toBeGreaterThan(0);
  }
});

/** In the page: the frames from each of 20 keys to the first player's tank answering it. */
async function countFramesToTurn() {
  const afterFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const own = () => window.brickAndSteel.snapshot().match.tanks.find(({ side }) => side === "player");
  const counts = [];
  for (let turn = 0; turn < 20; turn++) {
    const [code, dir] = turn % 2 ? ["KeyA", "left"] : ["KeyD", "right"];
    dispatchEvent(new KeyboardEvent("keydown", { code }));
    let frames = 0;
    for (; own().dir !== dir; frames++) await afterFrame();
    counts.push(frames);
    dispatchEvent(new KeyboardEvent("keyup", { code }));
    for (let frame = 0; frame < 7; frame++) await afterFrame();
  }
  return counts;
}

/** Steel keeps the enemies from the players, and everyone from the base, so it never ends. */
const ENDLESS_STAGE = Array.from({ length: 26 }, (_, row) => {
  if (row === 12) return "@".repeat(26);
  if (row > 22) return `${".".repeat(11)}${row === 23 ? "@@@@" : "@..@"}${".".repeat(11)}`;
  return (row % 4 === 2 ? "..##" : "....").repeat(7).slice(0, 26);
}).join("\n");

test("online: own key, a rollback with the view, and a reload after 10 minutes", async ({
  browser,
  baseURL,
  game,
  page,
}) => {
  test.setTimeout(1_200_000);
  await page.setViewportSize({ width: 640, height: 400 });
  await game.open("game=tanks&seed=1");
  await game.reachTick(60);
  const offline = await page.evaluate(countFramesToTurn);
  await page.goto("about:blank");

  const [host, friend] = await openRoom({ browser, baseURL }, "", 2);
  for (const far of [host, friend]) await expose(far.page, "awaitsState");
  await host.page.evaluate((stage) => {
    const settings = { mode: "campaign", rules: "standard", difficulty: "normal" };
    window.awaitsState.send([
      "choose",
      { game: "tanks", settings: { ...settings, pack: { name: "Pen", stages: [stage] } } },
    ]);
  }, ENDLESS_STAGE);
  for (const far of [host, friend]) await far.page.evaluate(() => window.awaitsState.send(["wantSeats", 2]));
  await poll(() => host.page.evaluate(() => window.awaitsState.view.value.seats.length)).toBe(4);
  await host.game.button("Start").click();
  await friend.page.evaluate(pressRandomKeys);
  await host.page.evaluate(() => (window.skipsDrawing = false));
  await host.game.reachTick(240);
  const online = await host.page.evaluate(countFramesToTurn);

  await host.page.evaluate(pressRandomKeys);
  await host.page.evaluate(() => {
    const { runner } = window.awaitsState.match.value;
    const { correct } = runner;
    window.rollbacks = [];
    runner.correct = () => {
      const [{ isWrong, guessedTicks }, startMs] = [runner.predicted, performance.now()];
      correct.call(runner);
      if (isWrong) window.rollbacks.push({ ticks: guessedTicks, ms: performance.now() - startMs });
    };
  });
  const reachTick = (tick) =>
    expect.poll(async () => (await friend.game.match()).tick, { timeout: 700_000 }).toBeGreaterThan(tick);
  await reachTick(3600);
  const rollbacks = await host.page.evaluate(() => ((window.skipsDrawing = true), window.rollbacks));

  await reachTick(36_000);
  const reloadsMs = [];
  while (reloadsMs.length < 3) {
    const [{ tick }, startMs] = [await friend.game.match(), performance.now()];
    await friend.page.reload({ waitUntil: "commit" });
    await friend.page.waitForFunction((before) => {
      const { screen, match, online } = window.brickAndSteel?.snapshot() ?? {};
      return screen === "play" && online.seat !== null && match.tick > before;
    }, tick);
    reloadsMs.push(Math.round(performance.now() - startMs));
    await reachTick(tick + 600);
  }
  const meanOf = (values) => +(sumOf(values) / values.length).toFixed(2);
  const times = rollbacks.map(({ ms }) => ms);
  console.table({
    "frames from key to tank, offline": { mean: meanOf(offline), most: Math.max(...offline) },
    "frames from key to tank, online": { mean: meanOf(online), most: Math.max(...online) },
    "ticks in a rollback": { mean: meanOf(rollbacks.map(({ ticks }) => ticks)), count: rollbacks.length },
    "ms of a rollback with the view": {
      mean: meanOf(times),
      "99th percentile": +quantile(times, 0.99).toFixed(1),
    },
    "ms from a reload to play": { mean: meanOf(reloadsMs), most: Math.max(...reloadsMs) },
  });
  expect(host.resyncs + friend.resyncs).toBe(0);
  for (const far of [host, friend]) await far.close();
});
