import type { DefenceEvent } from "../../sim/events.ts";
import type { EnemyKind } from "../../sim/rules.ts";
import { isBoss } from "../../sim/special-enemies/bosses.ts";
import { traitsOf } from "../../sim/special-enemies/table.ts";
import type { DefenceState } from "../../sim/state.ts";

/** These two act without an event, so they are heard as they come in. */
const ARRIVALS: Partial<Record<EnemyKind, string>> = { warden: "warden-hum", ghost: "ghost-passes" };

export function enemySoundOf({ setup }: DefenceState, event: DefenceEvent): string | undefined {
  switch (event.type) {
    case "entered":
      return isBoss(event.kind) ? "boss-siren" : ARRIVALS[event.kind];
    case "phaseBegan": {
      const [before, now] = [-1, 0].map(
        (back) => traitsOf(setup.rules, event.kind, event.phase + back).flies,
      );
      return before && !now ? "airship-falls" : "boss-roars";
    }
    case "killed":
      return isBoss(event.kind) ? "boss-falls" : undefined;
    case "split":
      return "carrier-bursts";
    case "launched":
      return "escort-launched";
    case "revealed":
      return "ghost-seen";
    case "jammed":
      return "jammer-pulse";
    case "adapted":
      return "mimic-adapts";
    default:
      return undefined;
  }
}
