import { signal } from "@preact/signals";

export interface Passing<Item> {
  /** New for each item that is added. */
  readonly id: number;
  readonly topic: unknown;
  readonly item: Item;
  readonly shownMs: number;
}

/** Things that are shown for a while, the newest last. */
export class PassingList<Item> {
  readonly shown = signal<readonly Passing<Item>[]>([]);
  private readonly timers = new Map<unknown, ReturnType<typeof setTimeout>>();
  private lastId = 0;

  /** It takes the place of any other on its topic, so nobody can fill the screen. */
  add(topic: unknown, item: Item, shownMs: number): void {
    clearTimeout(this.timers.get(topic));
    this.timers.set(
      topic,
      setTimeout(() => this.remove(topic), shownMs),
    );
    this.shown.value = [...this.without(topic), { id: ++this.lastId, topic, item, shownMs }];
  }

  find(topic: unknown): Item | undefined {
    return this.shown.peek().find((each) => each.topic === topic)?.item;
  }

  clear(): void {
    for (const topic of this.timers.keys()) this.remove(topic);
  }

  private remove(topic: unknown): void {
    clearTimeout(this.timers.get(topic));
    this.timers.delete(topic);
    this.shown.value = this.without(topic);
  }

  private without(topic: unknown): Passing<Item>[] {
    return this.shown.peek().filter((each) => each.topic !== topic);
  }
}
