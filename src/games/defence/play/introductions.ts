import { signal } from "@preact/signals";
import type { Records } from "../../../engine/saves/records.ts";
import { enemiesMet, noteMet } from "../guide/met.ts";
import type { DefenceEvent } from "../sim/events.ts";
import { type FeatureName, FEATURES } from "../sim/map.ts";
import { type EnemyKind, TOP_LEVEL } from "../sim/rules.ts";
import type { DefenceState } from "../sim/state.ts";
import { TIPS_TABLE } from "./tips.ts";
import { comingNext } from "./wave-preview.ts";

export type Topic = "fork" | "powers" | "night" | FeatureName;
export type Card = { readonly enemy: EnemyKind } | { readonly topic: Topic };

const TOPICS: readonly Topic[] = ["night", ...FEATURES, "fork", "powers"];
/** A wave of many new kinds would otherwise show cards for minutes. The guide has the rest. */
const MOST_ENEMIES_WAITING = 3;

/** The cards that introduce each enemy and topic, once ever. They never pause the game. */
export class Introductions {
  /** The first is on show. */
  readonly cards = signal<readonly Card[]>([]);
  readonly records: Records;
  private readonly met: Set<EnemyKind>;
  private readonly topicsLeft: Set<Topic>;
  private readonly isQuiet: boolean;

  /** With `isQuiet`, as in the tutorial, it only notes whom the player meets. */
  constructor(records: Records, isQuiet: boolean) {
    this.records = records;
    this.isQuiet = isQuiet;
    this.met = enemiesMet(records);
    this.topicsLeft = new Set(TOPICS.filter((topic) => !records.best(TIPS_TABLE, topic)));
  }

  observe(state: DefenceState, events: readonly DefenceEvent[]): void {
    for (const event of events) {
      if (event.type === "entered") this.meet(event.kind);
      // Someone who has found these needs no tip.
      if (event.type === "powerUsed") this.drop("powers");
      if (event.type === "upgraded" && event.specialist) this.drop("fork");
    }
    // A break is the time to read, and to build against what comes.
    if (state.breakTicks !== null) for (const kind of comingNext(state).keys()) this.meet(kind);
    if (this.isQuiet || this.cards.peek().length > 0) return;
    const topic = [...this.topicsLeft].find((each) => isDue(each, state));
    if (!topic) return;
    this.noteKnown(topic);
    this.cards.value = [{ topic }];
  }

  dismiss(card: Card): void {
    this.cards.value = this.cards.peek().filter((other) => other !== card);
  }

  private meet(enemy: EnemyKind): void {
    if (this.met.has(enemy)) return;
    this.met.add(enemy);
    noteMet(this.records, enemy);
    const cards = this.cards.peek();
    if (!this.isQuiet && cards.length < MOST_ENEMIES_WAITING) this.cards.value = [...cards, { enemy }];
  }

  private drop(topic: Topic): void {
    this.noteKnown(topic);
    const card = this.cards.peek().find((each) => "topic" in each && each.topic === topic);
    if (card) this.dismiss(card);
  }

  private noteKnown(topic: Topic): void {
    if (this.topicsLeft.delete(topic)) this.records.earn({ [TIPS_TABLE]: { [topic]: 1 } });
  }
}

function isDue(topic: Topic, { setup: { map }, towers, enemies, wave }: DefenceState): boolean {
  if (topic === "fork") return towers.some(({ level }) => level === TOP_LEVEL);
  if (topic === "powers") return wave >= 2 && enemies.length > 0;
  return topic === "night" ? map.night === true : (map.features?.some(({ kind }) => kind === topic) ?? false);
}
