import { useLayoutEffect, useState } from "preact/hooks";
import type { MatchLog } from "../../../engine/runner/match-log.ts";
import type { DefenceTypes } from "../recording.ts";
import { type Debrief, debriefOf } from "./debrief.ts";

/** A result is shown again after each clip. */
const known = new WeakMap<object, Debrief>();

/** Of a log that has ended. Until it has been worked out, this is the percentage that is done. */
export function useDebrief(log: MatchLog<DefenceTypes>): Debrief | number {
  const [progress, setProgress] = useState<Debrief | number>(0);
  useLayoutEffect(() => {
    if (known.has(log)) return undefined;
    const stop = new AbortController();
    let shown = 0;
    const onProgress = (share: number): void => {
      const percent = 10 * Math.floor(10 * share);
      if (percent > shown) setProgress((shown = percent));
    };
    debriefOf(log, { signal: stop.signal, onProgress }).then(
      (debrief) => {
        known.set(log, debrief);
        setProgress(debrief);
      },
      (error: unknown) => {
        if (!stop.signal.aborted) throw error;
      },
    );
    return () => stop.abort();
  }, [log]);
  return known.get(log) ?? progress;
}
