import * as v from "valibot";

export type StoreFault = "cannotSave" | "damagedSave" | "newerSave";

export interface StoreOptions<Value> {
  readonly key: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly onFault: (fault: StoreFault) => void;
}

/** One versioned value in localStorage. It is read afresh each time, since another tab may have changed it. */
export class Store<Value extends object> {
  private readonly options: StoreOptions<Value>;
  private warned = false;

  constructor(options: StoreOptions<Value>) {
    this.options = options;
  }

  /** What cannot be read is moved to another key, so that nothing is written over it. */
  read(): Value | undefined {
    const { key, version, schema, onFault } = this.options;
    return this.guard(() => {
      const text = localStorage.getItem(key);
      if (text === null) return undefined;
      const head = v.safeParse(
        v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })),
        text,
      );
      const body =
        head.success && head.output.version <= version ? v.safeParse(schema, head.output) : undefined;
      if (body?.success) return body.output;

      localStorage.setItem(`${key}.set-aside.${Date.now()}`, text);
      localStorage.removeItem(key);
      onFault(head.success && head.output.version > version ? "newerSave" : "damagedSave");
      return undefined;
    });
  }

  /** `change` gets what is stored now, and gives what to store, or nothing to remove it. */
  update(change: (stored: Value | undefined) => Value | undefined): void {
    const { key, version } = this.options;
    const stored = this.read();
    this.guard(() => {
      // It could be neither read nor set aside.
      if (!stored && localStorage.getItem(key) !== null) return;
      const value = change(stored);
      if (value) localStorage.setItem(key, JSON.stringify({ ...value, version }));
      else localStorage.removeItem(key);
    });
  }

  private guard<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch {
      if (!this.warned) this.options.onFault("cannotSave");
      this.warned = true;
      return undefined;
    }
  }
}
