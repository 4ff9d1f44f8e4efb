import { Slot } from "../../../engine/core/slot.ts";
import type { gapToWeakPoint, seenBoss } from "./bosses/seen-boss.ts";
import type { gapToMine, placeOfCharge, seenThreats } from "./threats.ts";

/** What the bot sees of bosses and threats. */
export const laterSenses = new Slot<{
  readonly seenBoss: typeof seenBoss;
  readonly gapToWeakPoint: typeof gapToWeakPoint;
  readonly seenThreats: typeof seenThreats;
  readonly gapToMine: typeof gapToMine;
  readonly placeOfCharge: typeof placeOfCharge;
}>("bot's senses for the later modes");
