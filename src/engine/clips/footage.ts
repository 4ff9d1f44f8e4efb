import { countUpTo } from "../core/count-up-to.ts";
import type { Progress } from "../core/simulation.ts";
import { enterEarly, prepareToEnter } from "../display/timing.ts";
import type { RecordableSimulation } from "../replay/recordable.ts";
import { type Replay, ticksOf } from "../replay/replay.ts";
import { copyState } from "../runner/copy-state.ts";
import { replayPlan } from "../runner/replay-plan.ts";
import { Runner } from "../runner/runner.ts";
import type { SeekableReplay } from "../runner/seekable-replay.ts";
import type { Span } from "./span.ts";

/** A replay as a clip's picture and sound read it. */
export interface Footage {
  /** A runner that stands early enough for the debris and sound of this position to be in the air by then. */
  enter(position: number, signal?: AbortSignal): Promise<Runner>;
  /** The opening state of each stage that begins on the way from one position to another. */
  stagesBegunIn(span: Span): Progress[];
}

/** What a worker needs to play some spans of a replay that the page has checked. It is plain data. */
export interface Excerpt {
  /** With its setups read. */
  readonly data: Replay;
  /** For each span, where it starts, and the earlier state from which it is entered. */
  readonly entries: readonly { readonly from: number; readonly position: number; readonly state: Progress }[];
}

export function footageOf(replay: SeekableReplay): Footage {
  return {
    stagesBegunIn: stagesOf(replay.simulation, replay.data),
    async enter(position, signal) {
      await prepareToEnter(replay, position, signal);
      return enterEarly(replay, position).runner;
    },
  };
}

export async function excerptOf(
  replay: SeekableReplay,
  spans: readonly Span[],
  signal: AbortSignal,
): Promise<Excerpt> {
  const footage = footageOf(replay);
  const entries = [];
  for (const { from } of spans) {
    const { position, state } = await footage.enter(from, signal);
    entries.push({ from, position, state });
  }
  return { data: replay.data, entries };
}

export function footageOfExcerpt(simulation: RecordableSimulation, { data, entries }: Excerpt): Footage {
  const ends = endsOf(data);
  return {
    stagesBegunIn: stagesOf(simulation, data),
    enter(wanted) {
      const entry = entries.findLast(({ from }) => from <= wanted);
      if (!entry) throw new RangeError(`The excerpt has no position ${wanted}.`);
      const plan = replayPlan(simulation, data, countUpTo(ends, entry.position - 1));
      const start = { position: entry.position, state: copyState(simulation, entry.state) };
      return Promise.resolve(new Runner(simulation, plan, start));
    },
  };
}

function stagesOf(simulation: RecordableSimulation, data: Replay): Footage["stagesBegunIn"] {
  const ends = endsOf(data);
  const indexAt = (position: number): number => countUpTo(ends, Math.ceil(position) - 1);
  return ({ from, to }) =>
    data.parts.slice(indexAt(from) + 1, indexAt(to) + 1).map(({ setup }) => simulation.create(setup));
}

/** The position at which each stage ends. */
function endsOf({ parts }: Replay): number[] {
  let end = 0;
  return parts.map((part) => (end += ticksOf(part)));
}
