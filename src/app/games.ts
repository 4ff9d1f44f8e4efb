import { type Replay, unknownGame } from "../replays/replay.ts";
import { tankGame } from "../tanks/game.ts";
import type { Playable } from "./run.ts";
import { type TankRecorder, TankRun } from "./tank-run.ts";

export function loadDefence(): Promise<typeof import("./defence/entry.ts")> {
  return import("./defence/entry.ts");
}

export async function playableOf(replay: Replay): Promise<Playable> {
  if (replay.game === "defence") return (await loadDefence()).playable;
  if (replay.game !== "tanks") throw unknownGame(replay);
  return { game: tankGame, resume: (services, recorder) => new TankRun(services, recorder as TankRecorder) };
}
