import { Slot } from "../../engine/core/slot.ts";
import type { dayPlan } from "./daily/day-plan.ts";
import type { planOf } from "./frontline/stage-plans.ts";

/** Which enemies a Frontline stage or a day brings. */
export const laterPlans = new Slot<{ readonly planOf: typeof planOf; readonly dayPlan: typeof dayPlan }>(
  "plans of the later modes",
);
