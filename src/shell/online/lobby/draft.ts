import { signal } from "@preact/signals";

/** A key that repeats would otherwise spend more than the room's message budget allows. */
const GAP_MS = 200;
/** By now the room has answered, or has refused. */
const SHOWN_MS = 1500;

/** A change on its way to the room. It shows at once, and of many in a row only some are sent, always with the last. */
export class Draft<Value> {
  readonly shown = signal<Value | undefined>(undefined);
  private readonly send: (value: Value) => void;
  private unsent: { readonly value: Value } | undefined;
  private gap: ReturnType<typeof setTimeout> | undefined;
  private lapse: ReturnType<typeof setTimeout> | undefined;

  constructor(send: (value: Value) => void) {
    this.send = send;
  }

  set(value: Value): void {
    this.shown.value = value;
    this.unsent = { value };
    if (this.gap === undefined) this.flush();
  }

  /** Sends what is held back, ahead of a message that counts on it. */
  flush(): void {
    const { unsent } = this;
    if (!unsent) return;
    this.unsent = undefined;
    clearTimeout(this.gap);
    clearTimeout(this.lapse);
    this.gap = setTimeout(() => {
      this.gap = undefined;
      this.flush();
    }, GAP_MS);
    this.lapse = setTimeout(() => (this.shown.value = undefined), SHOWN_MS);
    this.send(unsent.value);
  }
}
