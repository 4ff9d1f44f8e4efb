import { onDemand } from "../engine/browser/load-chunk.ts";
import type { Game, LoadedGame } from "../engine/game/game.ts";
import type { Bindings } from "../engine/input/bindings.ts";
import { ReplayError } from "../engine/replay/faults.ts";
import type { Replay } from "../engine/replay/replay.ts";
import type { Job } from "../engine/runner/job.ts";
import type { SeekableReplay } from "../engine/runner/seekable-replay.ts";
import type { SavedRuns } from "../engine/saves/saved-runs.ts";

export const loadChecker = onDemand(() => import("../engine/runner/seekable-replay.ts"));

/** A replay that has been checked, with the game that it is of. */
export interface OpenReplay {
  readonly game: Game;
  readonly loaded: LoadedGame;
  readonly replay: SeekableReplay;
}

/** The games that the shell was handed. */
export class GameList {
  all: readonly Game[] = [];

  /** Gives each game its table of controls, and its places under Continue. */
  install(games: readonly Game[], bindings: Bindings, savedRuns: SavedRuns): void {
    this.all = games;
    for (const { name, controls = [], savedRuns: rules } of games) {
      for (const group of controls) bindings.add(group);
      savedRuns.addGame(name, rules);
    }
  }

  /** The one that fills the front of the menu. */
  get menuGame(): Game | undefined {
    return this.all.find(({ front }) => front);
  }

  find(name: string | undefined): Game | undefined {
    return this.all.find((game) => game.name === name);
  }

  require(name: string): Game {
    const game = this.find(name);
    if (!game) throw new ReplayError({ kind: "unknownGame", game: name });
    return game;
  }

  /** A replay's game, with all that it needs to play that replay. */
  async loadFor(replay: Replay): Promise<Omit<OpenReplay, "replay">> {
    const game = this.require(replay.game);
    const loaded = await game.load();
    await loaded.loadFor?.(replay.parts.map(({ setup }) => setup));
    return { game, loaded };
  }

  async openReplay(replay: Replay, job?: Job): Promise<OpenReplay> {
    const [{ game, loaded }, { checkReplay }] = [await this.loadFor(replay), await loadChecker()];
    return { game, loaded, replay: await checkReplay(loaded.simulation, replay, job) };
  }
}
