import { signal } from "@preact/signals";
import * as v from "valibot";
import { SoundError } from "../../engine/audio/faults.ts";
import type { Speaker } from "../../engine/audio/speaker.ts";
import { onDemand } from "../../engine/browser/load-chunk.ts";
import type { CollectionDefinition, CollectionStore } from "../../engine/storage/collection-store.ts";
import type { Base64, PlayerStorage } from "../../engine/storage/player-storage.ts";

const loadRecordings = onDemand(() => import("../../engine/audio/recordings.ts"));

/** A player's file, and the sound that it replaces. */
export interface Recording {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly samples: Float32Array;
}

/** All of it must fit in a file of the player's data. */
const MOST_PACK_MEGABYTES = 50;

const SOUNDS: CollectionDefinition<Pick<Recording, "bytes">> = {
  name: "sounds",
  table: "files",
  version: 1,
  migrations: [],
  schema: v.object({ bytes: v.instance(Uint8Array) }),
  merge: (_here, other) => other,
};

export async function recordingOf(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<Recording> {
  const { decodeRecording } = await loadRecordings();
  return { name, bytes, samples: await decodeRecording(name, bytes) };
}

/** The sounds that a player has replaced, kept as the files that they brought. */
export class SoundPack {
  readonly recordings = signal<readonly Recording[]>([]);
  /** Resolves when the stored pack has been read. */
  readonly loaded: Promise<void>;
  private readonly store: CollectionStore<Pick<Recording, "bytes">>;
  private readonly speaker: Pick<Speaker, "replace">;

  constructor(storage: PlayerStorage, speaker: SoundPack["speaker"]) {
    this.speaker = speaker;
    this.store = storage.openCollection(SOUNDS, {
      path: ["sounds"],
      write: (files, base64) =>
        Object.fromEntries([...files].map(([name, { bytes }]) => [name, base64.encode(bytes)])),
      itemsIn: (data, base64) =>
        Object.entries(v.parse(v.record(v.string(), v.unknown()), data)).map(([id, text]) => ({
          id,
          data: fromBase64(text, base64),
        })),
      importOne: async (name, { bytes }) => {
        await this.loaded;
        this.requireRoomFor([{ name, bytes }]);
        return this.add([await recordingOf(name, bytes)]);
      },
    });
    this.loaded = this.load();
  }

  /** Throws if these would take the pack past its limit. */
  requireRoomFor(brought: readonly Pick<Recording, "name" | "bytes">[]): void {
    if (this.with(brought).reduce((sum, { bytes }) => sum + bytes.length, 0) > MOST_PACK_MEGABYTES * 1e6)
      throw new SoundError({ kind: "packTooLarge", megabytes: MOST_PACK_MEGABYTES });
  }

  /** Resolves to whether they were stored. If not, they hold for this visit. */
  async add(brought: readonly Recording[]): Promise<boolean> {
    this.use(this.with(brought));
    const stored = await Promise.all(brought.map(({ name, bytes }) => this.store.merge(name, { bytes })));
    return stored.every(Boolean);
  }

  async reset(): Promise<void> {
    this.use([]);
    const { values } = await this.store.readAll();
    await Promise.all([...values.keys()].map((name) => this.store.update(name, () => undefined)));
  }

  /** The pack as it would be with these. */
  private with<Brought extends Pick<Recording, "name">>(
    brought: readonly Brought[],
  ): (Recording | Brought)[] {
    return [...new Map([...this.recordings.value, ...brought].map((each) => [each.name, each])).values()];
  }

  private use(recordings: readonly Recording[]): void {
    this.recordings.value = recordings;
    this.speaker.replace(new Map(recordings.map(({ name, samples }) => [name, samples])));
  }

  /** A file that this browser cannot decode stays stored, since another may. */
  private async load(): Promise<void> {
    const { values } = await this.store.readAll();
    // Once for all of them, so that a failure is asked about once.
    if (values.size > 0 && !(await loadRecordings().catch(() => undefined))) return;
    const results = await Promise.allSettled(
      [...values].map(([name, { bytes }]) => recordingOf(name, bytes)),
    );
    this.use(results.flatMap((result) => (result.status === "fulfilled" ? result.value : [])));
  }
}

function fromBase64(text: unknown, base64: Base64): { bytes: Uint8Array } | undefined {
  try {
    return { bytes: base64.decode(text as string) };
  } catch {
    return undefined;
  }
}
