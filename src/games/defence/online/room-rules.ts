// The tower defence as a server plays it.
import * as v from "valibot";
import type { RoomRules } from "../../../engine/net/room-rules.ts";
import { MAPS } from "../maps/campaign.ts";
import { readMap } from "../maps/read.ts";
import { whole } from "../maps/schema.ts";
import { defenceRecording, type DefenceTypes } from "../recording.ts";
import { defenceSetup } from "../setup.ts";

const SETTINGS = v.object({
  /** The number of a built-in map, or the host's own. */
  stage: v.union([whole(1, MAPS.length), v.pipe(v.unknown(), v.transform(readMap))]),
  endless: v.boolean(),
});
export type RoomSettings = v.InferOutput<typeof SETTINGS>;

export const defenceRoomRules: RoomRules<DefenceTypes, RoomSettings> = {
  simulation: defenceRecording,
  defaultSettings: { stage: 1, endless: false },
  readSettings: (data) => v.parse(SETTINGS, data, { abortEarly: true }),
  seatingOf: () => ({ least: 0, hasBots: false, oneSeatEach: true }),
  firstSetup: ({ settings, seed }) => defenceSetup({ ...settings, seed }),
  setupAfter({ seed }, { setup, state, choice }) {
    const goesOn =
      state.outcome === "won" && choice !== "retry" && setup.mapNumber > 0 && setup.mapNumber < MAPS.length;
    return {
      setup: goesOn ? defenceSetup({ stage: setup.mapNumber + 1, seed }) : { ...setup, seed },
      isNewRun: true,
    };
  },
  curtainMs: () => 1600,
  speeds: [2, 4],
};
