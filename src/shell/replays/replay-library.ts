import { signal } from "@preact/signals";
import * as v from "valibot";
import { TICKS_PER_SECOND } from "../../engine/core/simulation.ts";
import { readReplay } from "../../engine/replay/format.ts";
import { REPLAY_VERSION, versionOf } from "../../engine/replay/replay.ts";
import type { MatchLog } from "../../engine/runner/match-log.ts";
import { furtherOf, leadsTo, sideBranchId, sideBranchOf } from "../../engine/saves/branches.ts";
import { PLACE, STANDING } from "../../engine/saves/saved-runs.ts";
import type { CollectionDefinition, CollectionStore } from "../../engine/storage/collection-store.ts";
import type { StoreDefinition } from "../../engine/storage/definition.ts";
import { itemsWithIds, type PlayerStorage } from "../../engine/storage/player-storage.ts";
import type { ValueStore } from "../../engine/storage/value-store.ts";

export const MOST_UNPINNED = 20;

const ENTRY = v.object({
  savedAt: v.number(),
  pinned: v.boolean(),
  /** It came from a data file, and so does not count among the latest. */
  imported: v.optional(v.boolean()),
  from: PLACE,
  to: PLACE,
  standing: STANDING,
  outcome: v.picklist(["playing", "won", "lost"]),
  ticks: v.number(),
  practice: v.boolean(),
  replayVersion: v.optional(v.number(), 1),
  /** The rest of it is checked when it is opened. */
  replay: v.looseObject({ game: v.string() }),
});
type Entry = v.InferOutput<typeof ENTRY>;
export type KeptReplay = Entry & { readonly id: string };

const REPLAYS: CollectionDefinition<Entry> = {
  name: "replays",
  table: "runs",
  version: 1,
  migrations: [],
  schema: ENTRY,
  isNewer: ({ replayVersion }) => Number(replayVersion) > REPLAY_VERSION,
  // Another tab may have taken the same run further.
  merge: (here, other) => ({
    ...furtherOf(here, other, "ticks"),
    pinned: here.pinned || other.pinned,
    imported: here.imported,
  }),
};

/** Far more than can be open in other tabs, or wait under Continue. */
const MOST_DELETED = 500;
/** The runs whose replays the player has deleted, so that playing on does not bring them back. */
const DELETED: StoreDefinition<{ ids: string[] }> = {
  name: "deleted-replays",
  version: 1,
  migrations: [],
  schema: v.object({ ids: v.array(v.string()) }),
};

/** The latest runs, and those that the player has pinned or imported. */
export class ReplayLibrary {
  /** Pinned ones first, then the newest. Missing until it has been read. */
  readonly list = signal<readonly KeptReplay[] | undefined>(undefined);
  private readonly store: CollectionStore<Entry>;
  private readonly deleted: ValueStore<{ ids: string[] }>;

  constructor(storage: PlayerStorage) {
    this.store = storage.openCollection(REPLAYS, {
      path: ["replays"],
      write: (entries) => listOf(entries).map((kept) => ({ ...kept, version: REPLAYS.version })),
      importOne: (id, entry) => this.importOne(id, entry),
      itemsIn: itemsWithIds,
      afterImport: () => this.refresh(),
    });
    // It says nothing of another browser's replays, so a data file leaves it out.
    this.deleted = storage.openValue(DELETED, { path: ["deletedReplays"], write: () => undefined });
  }

  /** Stores a run as far as it has got. */
  async keep(id: string, log: MatchLog): Promise<void> {
    const { simulation, state, position, practice } = log;
    if (position < TICKS_PER_SECOND || this.isDeleted(id)) return;
    const replay = log.replay();
    await this.merge(id, {
      savedAt: Date.now(),
      pinned: false,
      from: simulation.placeOf(simulation.create(replay.parts[0]?.setup)),
      to: simulation.placeOf(state),
      standing: simulation.standingOf(state),
      outcome: state.outcome,
      ticks: position,
      practice,
      replayVersion: versionOf(replay),
      replay: { ...replay },
    });
  }

  async pin({ id, ...shown }: KeptReplay, pinned: boolean): Promise<void> {
    if (!this.isDeleted(id)) await this.store.update(id, (stored = shown) => ({ ...stored, pinned }));
    await this.refresh();
  }

  async remove({ id }: KeptReplay): Promise<void> {
    this.deleted.update((stored) => ({ ids: [...(stored?.ids ?? []), id].slice(-MOST_DELETED) }));
    await this.store.update(id, () => undefined);
    this.list.value = this.list.value?.filter((kept) => kept.id !== id);
  }

  async refresh(): Promise<void> {
    this.list.value = listOf((await this.store.readAll()).values);
  }

  /** It reads every replay, so it is not for a moment of play. */
  async dropOldest(): Promise<void> {
    const all = listOf((await this.store.readAll()).values);
    const surplus = new Set(all.filter(({ pinned, imported }) => !pinned && !imported).slice(MOST_UNPINNED));
    this.list.value = all.filter((kept) => !surplus.has(kept));
    // Another tab may pin one meanwhile.
    await Promise.all(
      [...surplus].map(({ id }) => this.store.update(id, (now) => (now?.pinned ? now : undefined))),
    );
  }

  private importOne(id: string, entry: Entry): Promise<boolean> {
    // A damaged copy must not take the place of a good one.
    const replay = { ...readReplay(entry.replay) };
    if (this.isDeleted(id))
      this.deleted.update((stored) => stored && { ids: stored.ids.filter((each) => each !== id) });
    return this.merge(id, { ...entry, replay, imported: true });
  }

  /** `kept` are the saves of the same run that lie nearer its main branch. */
  private merge(id: string, entry: Entry, kept: readonly Entry[] = []): Promise<boolean> {
    return this.store.merge(id, entry, (here, other) => {
      const branch = sideBranchOf(here, other, "ticks");
      if (!branch || kept.some((each) => leadsTo(branch, each)) || this.isDeleted(sideBranchId(id))) return;
      void this.merge(sideBranchId(id), branch, [...kept, furtherOf(here, other, "ticks")]);
    });
  }

  private isDeleted(id: string): boolean {
    return this.deleted.read()?.ids.includes(id) ?? false;
  }
}

function listOf(entries: Map<string, Entry>): KeptReplay[] {
  return [...entries]
    .map(([id, entry]) => ({ ...entry, id }))
    .sort((one, other) => Number(other.pinned) - Number(one.pinned) || other.savedAt - one.savedAt);
}
