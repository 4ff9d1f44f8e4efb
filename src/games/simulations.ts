import type { RecordableSimulation } from "../engine/replay/recordable.ts";
import { defenceRecording } from "./defence/recording.ts";
import "./tanks/later-modes.ts";
import { tankRecording } from "./tanks/recording.ts";

/** The games as a server knows them: their rules, with nothing that needs a browser. */
export const SIMULATIONS: readonly RecordableSimulation[] = [tankRecording, defenceRecording];
