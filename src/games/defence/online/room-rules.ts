// The tower defence as a server plays it.
import type { RoomRules } from "../../../engine/net/room-rules.ts";
import { defenceRecording, type DefenceTypes } from "../recording.ts";
import { defenceSetup, hasNextMap, nextMapSetup } from "../setup.ts";
import { readSettings, type RoomSettings } from "./settings.ts";

/** The vote to play a map again, although it was won. */
export const RETRY = "retry";

export const defenceRoomRules: RoomRules<DefenceTypes, RoomSettings> = {
  simulation: defenceRecording,
  defaultSettings: { stage: 1, difficulty: "normal", challenge: false, endless: false },
  readSettings,
  seatingOf: () => ({ least: 0, hasBots: false, oneSeatEach: true }),
  firstSetup: ({ settings, seed }) => defenceSetup({ ...settings, seed }),
  setupAfter({ seed }, { setup, state, choice }) {
    const goesOn = state.outcome === "won" && choice !== RETRY && hasNextMap(setup);
    // Every challenge is open in a room, so one leads to the next.
    return {
      setup: goesOn ? nextMapSetup(setup, seed, setup.challenge) : { ...setup, seed },
      isNewRun: true,
    };
  },
  curtainMs: () => 1600,
  // At 8, a page could run only a quarter of a second ahead of the server.
  speeds: [2, 4],
};
