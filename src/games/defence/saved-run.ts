import * as v from "valibot";
import type { RunDetails, SavedRun } from "../../engine/saves/saved-runs.ts";

/** `OwnMapRun` writes and checks `own`. */
export const RUN_DETAILS: RunDetails = {
  version: 1,
  migrations: [],
  fields: { own: v.optional(v.unknown()) },
};

const ENDLESS = v.object({ parts: v.tuple([v.object({ setup: v.object({ endless: v.literal(true) }) })]) });

export function isEndless({ replay }: SavedRun): boolean {
  return v.is(ENDLESS, replay);
}
