import type { StorageProblem } from "../../engine/storage/faults.ts";
import type { Notices } from "../../engine/ui/notices.ts";
import { t } from "../words/index.ts";

/** Tells each problem once in a visit, and not before there is a language to tell it in. */
export function storageReporter(
  notices: Notices,
  ready: () => Promise<unknown>,
): (problem: StorageProblem) => void {
  const told = new Set<StorageProblem>();
  return (problem) => {
    if (!told.has(problem)) queueMicrotask(() => void ready().then(() => notices.add(t.storage[problem])));
    told.add(problem);
  };
}
