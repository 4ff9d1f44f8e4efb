import * as v from "valibot";
import { Store } from "../../platform/store.ts";
import type { Notices } from "../notices.ts";

const BY_MAP = v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0)));
const PROGRESS = v.object({ stars: BY_MAP, bestWaves: BY_MAP });
export type Progress = v.InferOutput<typeof PROGRESS>;

/** A map in play is saved as its replay so far. */
const UNDER_WAY = v.object({
  id: v.string(),
  label: v.string(),
  replayVersion: v.number(),
  replay: v.unknown(),
});
export type UnderWay = v.InferOutput<typeof UNDER_WAY>;

/** The tower defence's saves. The main menu reads them, so they load without the game. */
export class DefenceSaves {
  readonly underWay: Store<UnderWay>;
  private readonly store: Store<Progress>;
  /** What this visit has earned, which holds even where it cannot be stored. */
  private earned: Progress = { stars: {}, bestWaves: {} };

  constructor(notices: Notices) {
    const common = { version: 1, onFault: (message: string) => notices.add(message) };
    this.store = new Store({
      ...common,
      key: "brick-and-steel.defence",
      schema: PROGRESS,
      what: "your stars",
    });
    this.underWay = new Store({
      ...common,
      key: "brick-and-steel.defence-match",
      schema: UNDER_WAY,
      what: "the map in play",
    });
  }

  get progress(): Progress {
    return bestOf(this.earned, this.store.read());
  }

  /** Keeps the better of this and what was there. */
  earn(record: keyof Progress, mapNumber: number, value: number): void {
    this.earned = bestOf(this.earned, { stars: {}, bestWaves: {}, [record]: { [mapNumber]: value } });
    this.store.update((stored) => bestOf(this.earned, stored));
  }
}

function bestOf(one: Progress, other: Progress | undefined): Progress {
  const best = (record: keyof Progress): Record<string, number> => {
    const merged = { ...other?.[record] };
    for (const [map, value] of Object.entries(one[record])) merged[map] = Math.max(value, merged[map] ?? 0);
    return merged;
  };
  return { stars: best("stars"), bestWaves: best("bestWaves") };
}
