import type { Game } from "../platform/game.ts";
import type { Recorder } from "../replays/recorder.ts";
import { type Replay, unknownGame } from "../replays/replay.ts";
import { tankGame } from "../tanks/game.ts";
import type { Run } from "./run.ts";
import type { Services } from "./services.ts";
import { type TankRecorder, TankRun } from "./tank-run.ts";

/** A game, and how a person takes over one of its matches. */
export interface Playable {
  readonly game: Game;
  resume(services: Services, recorder: Recorder): Run;
}

export function playableOf(replay: Replay): Playable {
  if (replay.game !== tankGame.rules.name) throw unknownGame(replay);
  return { game: tankGame, resume: (services, recorder) => new TankRun(services, recorder as TankRecorder) };
}
