import * as v from "valibot";
import { type CollectionDefinition, CollectionStore } from "./collection-store.ts";
import type { StoreDefinition } from "./definition.ts";
import type { StorageProblem } from "./faults.ts";
import { ValueStore } from "./value-store.ts";

/** A value of a store, as a data file has it: not checked yet, and named for a message. */
export interface FileItem {
  readonly id: string;
  readonly data: unknown;
}

/** How a store stands in the data file. */
export interface FileSection<Value = object> {
  readonly definition: StoreDefinition<Value>;
  /** With no steps, its fields lie at the top of the file. */
  readonly path: readonly string[];
  exportAll(base64: Base64): Promise<{ data: unknown; complete: boolean }>;
  /** Throws if the section has the wrong shape. */
  itemsIn(data: unknown, base64: Base64): FileItem[];
  /** Resolves to whether it was stored. It may throw to refuse this value alone. */
  importOne(id: string, value: Value): Promise<boolean> | boolean;
  afterImport?(): Promise<unknown>;
}

/** How the data file holds bytes. It brings this itself, since few visits need it. */
export interface Base64 {
  encode(bytes: Uint8Array<ArrayBuffer>): string;
  /** Throws unless it is base64. */
  decode(text: string): Uint8Array;
}

interface ValueInFile<Value> {
  readonly path: readonly string[];
  readonly write?: (value: Value | undefined) => unknown;
  /** In place of merging it. */
  readonly importOne?: (value: Value) => Promise<boolean> | boolean;
}

interface CollectionInFile<Value> {
  readonly path: readonly string[];
  readonly write: (values: Map<string, Value>, base64: Base64) => unknown;
  readonly itemsIn: (data: unknown, base64: Base64) => FileItem[];
  /** In place of merging it. */
  readonly importOne?: (id: string, value: Value) => Promise<boolean>;
  readonly afterImport?: () => Promise<unknown>;
}

const WITH_ID = v.object({ id: v.string() });

/** For a collection that is written as a list of values, each with its id. */
export function itemsWithIds(data: unknown): FileItem[] {
  return v
    .parse(v.array(v.unknown()), data)
    .map((item, at) => (v.is(WITH_ID, item) ? { id: item.id, data: item } : { id: String(at), data: null }));
}

/** Opens stores, and knows them all, so that each is in the data file without anyone listing it. */
export class PlayerStorage {
  readonly sections: FileSection[] = [];
  private readonly report: (problem: StorageProblem) => void;
  private sealed = false;

  constructor(report: (problem: StorageProblem) => void) {
    this.report = report;
  }

  openValue<Value extends object>(
    definition: StoreDefinition<Value>,
    { path, write = (value) => value, importOne }: ValueInFile<Value>,
  ): ValueStore<Value> {
    const store = new ValueStore(definition, this.report);
    this.register<Value>({
      definition,
      path,
      exportAll: () => Promise.resolve({ data: write(store.read()), complete: true }),
      itemsIn: (data) => [{ id: "", data }],
      importOne: (_id, value) => (importOne ? importOne(value) : store.merge(value)),
    });
    return store;
  }

  openCollection<Value extends object>(
    definition: CollectionDefinition<Value>,
    { path, write, itemsIn, importOne, afterImport }: CollectionInFile<Value>,
  ): CollectionStore<Value> {
    const store = new CollectionStore(definition, this.report);
    this.register<Value>({
      definition,
      path,
      async exportAll(base64) {
        const { values, complete } = await store.readAll();
        return { data: write(values, base64), complete };
      },
      itemsIn,
      afterImport,
      importOne: importOne ?? ((id, value) => store.merge(id, value)),
    });
    return store;
  }

  /** No store may be opened from now on: an export or an import that came before it would miss its data. */
  seal(): void {
    this.sealed = true;
  }

  private register<Value extends object>(section: FileSection<Value>): void {
    const { name, version, migrations } = section.definition;
    if (this.sealed) throw new RangeError(`The store "${name}" must be opened as the page starts.`);
    if (migrations.length !== version - 1)
      throw new RangeError(
        `The store "${name}" is at version ${version}, so it needs ${version - 1} migration(s).`,
      );
    if (this.sections.some(({ definition }) => definition.name === name))
      throw new RangeError(`There are two stores named "${name}".`);
    this.sections.push(section);
  }
}
