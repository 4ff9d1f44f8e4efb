import { Slot } from "../../../engine/core/slot.ts";
import type { markBoss } from "./bosses/boss-costs.ts";
import type { evade } from "./evade.ts";
import type { markThreats } from "./threat-costs.ts";

/** What the bot does about bosses and threats. */
export const laterMoves = new Slot<{
  readonly markBoss: typeof markBoss;
  readonly markThreats: typeof markThreats;
  readonly evade: typeof evade;
}>("bot's moves for the later modes");
