import { Slot } from "../../../engine/core/slot.ts";
import type { CorrectionEasing } from "../online/correction-easing.ts";

/** Only a room corrects a picture, so this loads with the rest of online play. */
export const laterEasing = new Slot<typeof CorrectionEasing>("easing of corrections");
