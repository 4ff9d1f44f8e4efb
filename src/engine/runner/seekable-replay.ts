import { countUpTo } from "../core/count-up-to.ts";
import type { GameTypes } from "../core/simulation.ts";
import type { Place, RecordableSimulation } from "../replay/recordable.ts";
import type { Replay } from "../replay/replay.ts";
import { copyState } from "./copy-state.ts";
import type { Effort } from "./effort.ts";
import type { Job } from "./job.ts";
import { type Mark, Marks } from "./marks.ts";
import { MatchLog } from "./match-log.ts";
import { type PlayedReplay, playThrough } from "./play-through.ts";
import { replayPlan } from "./replay-plan.ts";
import { Runner } from "./runner.ts";
import { type SeekPoint, SeekPoints } from "./seek-points.ts";
import { createYielder } from "./yielder.ts";

/** What is gathered while a replay is checked. */
interface Index<T extends GameTypes> {
  readonly points: SeekPoints<T["state"]>;
  readonly marks: Marks;
  /** The position at which each part but the last ends. */
  readonly partEnds: number[];
}

/** `watch` sees every position, with the events that led there. */
export async function checkReplay<T extends GameTypes>(
  simulation: RecordableSimulation<T>,
  unread: Replay,
  job?: Job,
  watch?: (position: number, state: T["state"], events: readonly T["event"][]) => void,
): Promise<SeekableReplay<T>> {
  const index: Index<T> = { points: new SeekPoints(), marks: new Marks(), partEnds: [] };
  const { points, marks, partEnds } = index;
  const setups: unknown[] = [];
  const played = await playThrough(simulation, unread, job, (runner, events, setup) => {
    const { position, state } = runner;
    watch?.(position, state, events);
    for (const event of events) {
      const kind = simulation.markOf(event);
      if (kind) marks.add({ position, kind });
    }
    if (points.isDueAt(position)) points.addSpaced({ position, state: copyState(simulation, state) }, setup);
    if (runner.isMatchOver) setups.push(setup);
    if (runner.isMatchOver && !runner.hasEnded) {
      marks.add({ position, kind: "part" });
      partEnds.push(position);
    }
  });
  const parts = unread.parts.map((part, at) => ({ ...part, setup: setups[at] }));
  return new SeekableReplay(simulation, { ...unread, parts }, played, index);
}

/** A replay that has been played through once and found true, and can now be entered anywhere. */
export class SeekableReplay<T extends GameTypes = GameTypes> {
  readonly simulation: RecordableSimulation<T>;
  /** With its setups read. */
  readonly data: Replay;
  readonly length: number;
  readonly marks: readonly Mark[];
  readonly end: T["state"];
  readonly effort: Pick<Effort, "quickStartFor">;
  private readonly index: Index<T>;

  constructor(simulation: RecordableSimulation<T>, data: Replay, played: PlayedReplay<T>, index: Index<T>) {
    this.simulation = simulation;
    this.data = data;
    this.length = played.runner.position;
    this.marks = index.marks.list;
    this.end = played.runner.state;
    this.effort = played.effort;
    this.index = index;
  }

  /** It takes long unless the position `isAtHand`. */
  runnerAt(wanted: number): Runner<T> {
    const target = this.clamp(wanted);
    const runner = this.runnerFrom(this.pointBefore(target));
    while (runner.position < target) runner.step();
    return runner;
  }

  isAtHand(wanted: number): boolean {
    const target = this.clamp(wanted);
    return this.pointBefore(target).position >= this.effort.quickStartFor(target);
  }

  /** Plays up to a position while the page goes on working. What lies just before it is then at hand too. */
  async bringToHand(wanted: number, signal?: AbortSignal): Promise<void> {
    if (this.isAtHand(wanted)) return;
    const target = this.clamp(wanted);
    const letPageWork = createYielder(signal);
    const runner = this.runnerFrom(this.pointBefore(target));
    while (runner.position < target) {
      const from = runner.position;
      do runner.step();
      while (runner.position < target && this.effort.quickStartFor(runner.position + 1) <= from);
      this.index.points.addRecent(this.copyOf(runner));
      await letPageWork();
    }
  }

  /** Where the stage at a position is played. */
  placeAt(position: number): Place {
    const { simulation } = this;
    return simulation.placeOf(simulation.create(this.data.parts[this.partAt(position)]?.setup));
  }

  /** For playing on from there. With `practice`, the run that follows sets no record. */
  logUpTo(position: number, practice?: boolean): MatchLog<T> {
    return this.logOf(this.runnerAt(position), practice);
  }

  /** The same, from where one of its runners stands. */
  logOf(runner: Runner<T>, practice = this.data.practice): MatchLog<T> {
    const { position, state } = this.copyOf(runner);
    return MatchLog.cutFrom(this.simulation, { ...this.data, practice }, this.partAt(position), state);
  }

  private clamp(position: number): number {
    return Math.max(0, Math.min(position, this.length));
  }

  private partAt(position: number): number {
    return countUpTo(this.index.partEnds, Math.ceil(position) - 1);
  }

  private pointBefore(position: number): SeekPoint<T["state"]> {
    return position === this.length ? { position, state: this.end } : this.index.points.before(position);
  }

  private copyOf({ position, state }: SeekPoint<T["state"]>): SeekPoint<T["state"]> {
    return { position, state: copyState(this.simulation, state) };
  }

  private runnerFrom(point: SeekPoint<T["state"]>): Runner<T> {
    const plan = replayPlan(this.simulation, this.data, this.partAt(point.position));
    return new Runner(this.simulation, plan, this.copyOf(point));
  }
}
