// A replay holds none of the numbers of threats, bosses, waves or versus. These files fail if one of those changes.
import { openAsBlob, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { readReplayFile } from "../../src/engine/replay/read-file.ts";
import { SIMULATIONS } from "../../src/games/simulations.ts";
import { dailySetup } from "../../src/games/tanks/daily/daily-setup.ts";
import { tankSetup } from "../../src/games/tanks/setup.ts";
import { verify } from "../../src/server/verify.ts";

const FOLDER = "tests/released/v3-replays";

test.each(readdirSync(FOLDER))("%s plays as it was recorded", async (name) => {
  const [, outcome, ticks] = /-([a-z]+)-(\d+)\.bsreplay$/.exec(name);
  const file = await openAsBlob(`${FOLDER}/${name}`);
  expect(await verify(SIMULATIONS, file)).toMatchObject({ outcome, ticks: Number(ticks) });
});

test("a day still has the stage, the enemies and the rules that it had", async () => {
  const name = readdirSync(FOLDER).find((each) => each.startsWith("daily-2027-01-31"));
  const { parts } = await readReplayFile(await openAsBlob(`${FOLDER}/${name}`));
  expect(parts[0].setup).toEqual(tankSetup(dailySetup("2027-01-31")));
});
