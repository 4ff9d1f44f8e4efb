import { type Replay, unknownGame } from "../replays/replay.ts";
import { tankGame } from "../tanks/game.ts";
import type { Playable } from "./run.ts";
import { type TankRecorder, TankRun } from "./tank-run.ts";

const TANKS: Playable = {
  game: tankGame,
  resume(services, taken, saved) {
    const recorder = taken as TankRecorder;
    const { rules, crew } = services.settings.values;
    // In somebody's match of two, the bot takes the seat that no person does.
    const party = {
      rules,
      crew: recorder.state.players.length === 1 ? "one" : crew === "two" ? "two" : "bot",
    } as const;
    return new TankRun(services, recorder, saved?.party ?? party, saved?.id);
  },
};

export function loadDefence(): Promise<typeof import("./defence/entry.ts")> {
  return import("./defence/entry.ts");
}

export async function playableOf(replay: Replay): Promise<Playable> {
  if (replay.game === "defence") return (await loadDefence()).playable;
  if (replay.game !== "tanks") throw unknownGame(replay);
  return TANKS;
}
