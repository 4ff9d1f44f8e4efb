import { generateStage } from "../generator/generate.ts";
import type { TankOptions } from "../setup.ts";
import type { Stage } from "../stages/stage.ts";
import { numberOfDay } from "./days.ts";

export interface DailyOptions extends TankOptions {
  readonly game: "tanks";
  readonly stage: Stage;
  readonly day: string;
}

/** What `createMatch` takes to play a day's stage. Throws a `RangeError` unless `day` is a date, as YYYY-MM-DD. */
export function dailySetup(day: string): DailyOptions {
  const seed = numberOfDay(day);
  const { stage } = generateStage(seed);
  return { game: "tanks", day, stage, seed, rules: "frontline", difficulty: "normal" };
}
