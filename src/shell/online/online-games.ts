import { signal } from "@preact/signals";
import type { OnlineGame } from "../../engine/game/online-game.ts";
import { type GameList, loadChecker } from "../game-list.ts";

/** The games' online parts, each loaded once. */
export class OnlineGames {
  private readonly games: GameList;
  private readonly loaded = signal<ReadonlyMap<string, OnlineGame>>(new Map());
  private readonly loading = new Map<string, Promise<OnlineGame>>();

  constructor(games: GameList) {
    this.games = games;
  }

  /** Nothing, until it has loaded. Reading it subscribes to that. */
  find(name: string): OnlineGame | undefined {
    return this.loaded.value.get(name);
  }

  load(name: string): Promise<OnlineGame> {
    const loading = this.loading.get(name) ?? this.loadAnew(name);
    this.loading.set(name, loading);
    loading.catch(() => this.loading.delete(name));
    return loading;
  }

  private async loadAnew(name: string): Promise<OnlineGame> {
    const loading = this.games
      .require(name)
      .load()
      .then((loaded) => loaded.loadOnline?.());
    // A match goes on locally through the checker, and by then no server may be left to load it from.
    const [game] = await Promise.all([loading, loadChecker()]);
    if (!game) throw new TypeError(`The game ${name} cannot be played in a room.`);
    this.loaded.value = new Map([...this.loaded.peek(), [name, game]]);
    return game;
  }
}
