import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { build } from "vite";

const TICKS = 20_000_000;
/** Past the draw of a round of versus. */
const MOST_TICKS = 18_200;
const MOST_FAULTS = 50;

/** Only Vite can gather the built-in stages. */
async function loadRandomMatches(outDir) {
  const options = {
    ssr: "tests/games/tanks/sim/random-matches.ts",
    outDir,
    emptyOutDir: false,
    copyPublicDir: false,
  };
  await build({ configFile: false, logLevel: "warn", ssr: { noExternal: true }, build: options });
  return import(pathToFileURL(`${outDir}/random-matches.js`).href);
}

test("tank battle: the invariants hold over 20 million random ticks", async () => {
  test.setTimeout(3_600_000);
  const { KINDS, playRandomMatch } = await loadRandomMatches(test.info().outputPath());
  const rows = Object.fromEntries(KINDS.map((kind) => [kind, { matches: 0, ticks: 0 }]));
  const [bySeats, byEvent] = [{}, {}];
  const faults = [];
  for (let seed = 0, ticks = 0; ticks < TICKS && faults.length < MOST_FAULTS; seed++) {
    if (seed % 500 === 0) console.log(`${seed} matches, ${ticks} ticks`);
    const played = await playRandomMatch(seed, MOST_TICKS).catch(({ message }) => {
      console.log(message);
      faults.push(message);
    });
    if (!played) continue;
    const { kind, state, types } = played;
    ticks += state.tick;
    rows[kind].matches++;
    rows[kind].ticks += state.tick;
    bySeats[state.players.length] = (bySeats[state.players.length] ?? 0) + state.tick;
    for (const type of types) byEvent[type] = (byEvent[type] ?? 0) + 1;
  }
  console.table(rows);
  console.log("Ticks by the number of seats:", bySeats);
  console.log("Matches that had each event:", byEvent);
  expect(faults).toEqual([]);
});
