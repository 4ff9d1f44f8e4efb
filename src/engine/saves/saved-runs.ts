import { signal } from "@preact/signals";
import * as v from "valibot";
import { readReplay } from "../replay/format.ts";
import type { Place } from "../replay/recordable.ts";
import { REPLAY_VERSION, versionOf } from "../replay/replay.ts";
import type { MatchLog } from "../runner/match-log.ts";
import type { CollectionStore } from "../storage/collection-store.ts";
import { readableBy, type StoreDefinition, type Versioning } from "../storage/definition.ts";
import { itemsWithIds, type PlayerStorage } from "../storage/player-storage.ts";
import type { ValueStore } from "../storage/value-store.ts";
import { furtherOf, isBranchOf, leadsTo, sideBranchId, sideBranchOf } from "./branches.ts";

export const PLACE = v.object({
  kind: v.string(),
  number: v.number(),
  name: v.optional(v.string()),
  variant: v.optional(v.array(v.string())),
});
export const STANDING = v.record(v.string(), v.number());

/** A run is saved as its replay so far. */
const SAVED_RUN = v.object({
  id: v.string(),
  savedAt: v.number(),
  position: v.number(),
  /** Where play goes on. */
  place: PLACE,
  standing: STANDING,
  /** The player chose Retry in its place. */
  abandoned: v.optional(v.boolean()),
  replayVersion: v.number(),
  replay: v.pipe(v.unknown(), readableBy(readReplay)),
});
/** A game's own details lie beside these fields. */
export type SavedRun = v.InferOutput<typeof SAVED_RUN>;

/** What a game keeps with a saved run, besides the replay. */
export interface RunDetails extends Versioning {
  readonly fields: v.ObjectEntries;
}

export interface RunStorage {
  readonly details?: RunDetails;
  /** Names under which an earlier release stored one run each. They are still read. */
  readonly formerSlots?: readonly string[];
}

export interface ListedRun {
  readonly game: string;
  readonly saved: SavedRun;
}

/**
 * The run that was played last lies in localStorage, the only place that a closing tab can be sure to write to.
 * The others lie in IndexedDB, which has the room.
 */
interface Stores {
  readonly latest: ValueStore<SavedRun>;
  /** With `latest`. */
  readonly slots: readonly ValueStore<SavedRun>[];
  readonly others: CollectionStore<SavedRun>;
}

const NO_DETAILS: RunDetails = { version: 1, migrations: [], fields: {} };

/** Every run that is under way. One goes only when it is finished or deleted: no run takes another's place. */
export class SavedRuns {
  private readonly storage: PlayerStorage;
  private readonly games = new Map<string, Stores>();
  /** What IndexedDB held at the last `refresh`, with this tab's changes since. */
  private readonly others = signal<readonly ListedRun[]>([]);

  constructor(storage: PlayerStorage) {
    this.storage = storage;
  }

  addGame(game: string, { details = NO_DETAILS, formerSlots = [] }: RunStorage = {}): void {
    const importOne = (run: SavedRun): Promise<boolean> => this.store(game, run);
    const openSlot = (slot: string): ValueStore<SavedRun> =>
      this.storage.openValue(definitionOf(`${slot}-run`, details), { path: ["underWay", slot], importOne });
    const latest = openSlot(game);
    const others = this.storage.openCollection(
      { ...definitionOf(`${game}-runs`, details), table: "runs" },
      {
        path: ["savedRuns", game],
        write: (runs) => [...runs.values()],
        itemsIn: itemsWithIds,
        importOne: (_id, run) => importOne(run),
      },
    );
    this.games.set(game, { latest, slots: [latest, ...formerSlots.map(openSlot)], others });
  }

  /** Takes in what other tabs have done. */
  async refresh(): Promise<void> {
    const before = this.others.peek();
    const read = [...this.games].map(async ([game, { others }]) =>
      [...(await others.readAll()).values.values()].map((saved) => ({ game, saved })),
    );
    const runs = (await Promise.all(read)).flat();
    // A change that was made meanwhile may be missing from what was read.
    if (this.others.peek() === before) this.others.value = runs;
    else await this.refresh();
  }

  /** The newest first. Reading it in a component subscribes to it. */
  list(): ListedRun[] {
    const inSlots = [...this.games].flatMap(([game, { slots }]) =>
      slots.flatMap((slot) => slot.read() ?? []).map((saved) => ({ game, saved })),
    );
    const byId = new Map<string, ListedRun>();
    for (const { game, saved } of [...this.others.value, ...inSlots])
      byId.set(saved.id, { game, saved: further(byId.get(saved.id)?.saved ?? saved, saved) });
    return [...byId.values()].sort((one, other) => other.saved.savedAt - one.saved.savedAt);
  }

  find(id: string): SavedRun | undefined {
    return this.list().find(({ saved }) => saved.id === id)?.saved;
  }

  /** Another tab may have taken this run further, and then that save stays. */
  keep(id: string, log: MatchLog, { place, details }: { place?: Place; details?: object } = {}): void {
    const { simulation, state, position } = log;
    const replay = log.replay();
    void this.store(simulation.name, {
      id,
      savedAt: Date.now(),
      position,
      place: place ?? simulation.placeOf(state),
      standing: simulation.standingOf(state),
      replayVersion: versionOf(replay),
      replay,
      ...details,
    });
  }

  /** It is still listed, but Continue does not offer it. */
  abandon(id: string, { simulation, position }: MatchLog): void {
    const saved = this.find(id);
    if (saved?.position !== position) return;
    if (position === 0) this.remove(simulation.name, id);
    else void this.store(simulation.name, { ...saved, savedAt: Date.now(), abandoned: true });
  }

  remove(game: string, id: string): void {
    this.removeIf(game, id, () => true);
  }

  /** Removes the saves that led to this end. Those that another tab has taken further, or another way, stay. */
  finish(id: string, log: MatchLog): void {
    const end = { replay: log.replay() };
    const branches = this.list().flatMap(({ saved }) => (isBranchOf(saved.id, id) ? saved.id : []));
    for (const each of new Set([id, ...branches]))
      this.removeIf(log.simulation.name, each, (run) => leadsTo(run, end));
  }

  private removeIf(game: string, id: string, mayGo: (run: SavedRun) => boolean): void {
    const { slots, others } = this.storesOf(game);
    const goes = (run: SavedRun | undefined): boolean => run?.id === id && mayGo(run);
    const change = (stored: SavedRun | undefined): SavedRun | undefined =>
      goes(stored) ? undefined : stored;
    for (const slot of slots) if (goes(slot.read())) slot.update(change);
    this.others.value = this.others.peek().filter(({ saved }) => !goes(saved));
    void others.update(id, change);
  }

  /** Resolves to whether it was stored. */
  private async store(game: string, run: SavedRun): Promise<boolean> {
    const { latest } = this.storesOf(game);
    this.keepSideBranch(game, this.find(run.id), run);
    const last = latest.read();
    if (!last || last.id === run.id)
      return (
        latest.tryUpdate((now = run) => (now.id === run.id ? further(now, run) : now)) ||
        this.storeAmongOthers(game, run)
      );

    const [moved, stored] = await Promise.all([last, run].map((each) => this.storeAmongOthers(game, each)));
    // The last run gives up its place only once it is safe elsewhere.
    const next = this.find(run.id);
    if (moved && next)
      latest.tryUpdate((now) => (now?.id === last.id && now.savedAt === last.savedAt ? next : now));
    return stored === true;
  }

  private storeAmongOthers(game: string, run: SavedRun): Promise<boolean> {
    const known = this.others.peek();
    const here = known.find(({ saved }) => saved.id === run.id);
    this.others.value = [
      ...known.filter((each) => each !== here),
      { game, saved: further(here?.saved ?? run, run) },
    ];
    return this.storesOf(game).others.merge(run.id, run, (here, other) =>
      this.keepSideBranch(game, here, other),
    );
  }

  private keepSideBranch(game: string, here: SavedRun | undefined, other: SavedRun): void {
    const branch = here && sideBranchOf(here, other, "position");
    if (!branch) return;
    const holdsIt = ({ saved }: ListedRun): boolean =>
      saved.id !== branch.id && isBranchOf(saved.id, branch.id) && leadsTo(branch, saved);
    if (!this.list().some(holdsIt))
      void this.storeAmongOthers(game, { ...branch, id: sideBranchId(branch.id) });
  }

  private storesOf(game: string): Stores {
    const stores = this.games.get(game);
    if (!stores) throw new RangeError(`There is no game named "${game}".`);
    return stores;
  }
}

function definitionOf(name: string, { fields, ...versioning }: RunDetails): StoreDefinition<SavedRun> {
  return {
    name,
    ...versioning,
    schema: v.object({ ...fields, ...SAVED_RUN.entries }),
    isNewer: ({ replayVersion }) => Number(replayVersion) > REPLAY_VERSION,
    merge: further,
  };
}

function further(here: SavedRun, other: SavedRun): SavedRun {
  return furtherOf(here, other, "position");
}
