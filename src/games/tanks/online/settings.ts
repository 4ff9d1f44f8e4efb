// What the host of a room chooses for a tank battle.
import * as v from "valibot";
import { cleanName } from "../../../engine/core/name.ts";
import { isDay } from "../daily/days.ts";
import { MODE_NAMES, type ModeName } from "../play/mode.ts";
import { DIFFICULTIES, RULE_SET_NAMES } from "../sim/rules.ts";
import { CAMPAIGN } from "../stages/campaign.ts";
import type { Stage } from "../stages/stage.ts";
import { formatStage, parseStage } from "../stages/stage-text.ts";
import { ARENAS } from "../versus/arenas.ts";

/** Of a longer pack, a room gets this many. */
export const MOST_PACK_STAGES = 100;
const LONGEST_STAGE_TEXT = 2000;

const STAGE_TEXT = v.pipe(
  v.string(),
  v.maxLength(LONGEST_STAGE_TEXT),
  v.transform((text) => formatStage(parseStage(text))),
);

const SETTINGS = v.pipe(
  v.object({
    mode: v.picklist(MODE_NAMES),
    rules: v.picklist(RULE_SET_NAMES),
    difficulty: v.picklist(DIFFICULTIES),
    /** From 1, in the pack, the arenas or the campaign. Without it, the first; the arenas then take turns. */
    stage: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
    pack: v.optional(
      v.object({
        name: v.pipe(v.string(), v.maxLength(200), v.transform(cleanName)),
        stages: v.pipe(v.array(STAGE_TEXT), v.nonEmpty(), v.maxLength(MOST_PACK_STAGES)),
      }),
    ),
    /** For the daily stage. */
    day: v.optional(v.custom<string>(isDay)),
  }),
  v.check(({ mode, day }) => mode !== "daily" || day !== undefined),
  v.check(({ mode, stage = 1, pack }) => stage <= (pack?.stages ?? builtInStagesOf(mode)).length),
);
export type RoomSettings = v.InferOutput<typeof SETTINGS>;

export function readRoomSettings(data: unknown): RoomSettings {
  return v.parse(SETTINGS, data, { abortEarly: true });
}

export function seatingOf({ mode }: RoomSettings): { least: number; hasBots: boolean } {
  return { least: mode === "versus" ? 2 : 1, hasBots: true };
}

export function builtInStagesOf(mode: ModeName): readonly Stage[] {
  return mode === "versus" ? ARENAS : CAMPAIGN;
}

export function stagesOf({ pack }: RoomSettings): readonly Stage[] {
  return pack?.stages.map(parseStage) ?? CAMPAIGN;
}
