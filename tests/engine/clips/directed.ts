import { readFileSync } from "node:fs";
import { clipOf, DEFAULT_OPTIONS } from "../../../src/engine/clips/clip.ts";
import { directReplay } from "../../../src/engine/clips/director/direct-replay.ts";
import { readReplayFile } from "../../../src/engine/replay/read-file.ts";
import { defencePresentation } from "../../../src/games/defence/presentation.ts";
import { defenceRecording } from "../../../src/games/defence/recording.ts";
import { tankPresentation } from "../../../src/games/tanks/presentation.ts";
import { tankRecording } from "../../../src/games/tanks/recording.ts";

const GAMES = {
  tanks: { simulation: tankRecording, presentation: tankPresentation },
  defence: { simulation: defenceRecording, presentation: defencePresentation },
};

export const RELEASED = {
  campaign: "v1-tanks-campaign-won-13795",
  pair: "v1-tanks-arcade-pair-won-14464",
  lost: "v1-tanks-hard-lost-2147",
  defence: "v1-defence-map4-won-26343",
};

export const bytesOfReleased = (name) => readFileSync(`tests/released/v1/replays/${RELEASED[name]}.bsreplay`);

/** A replay as the source of clips. */
export async function sourceOf(data) {
  const game = GAMES[data.game];
  const directed = await directReplay(game, await game.presentation.loadDirection(), data);
  return { ...game, ...directed, preset: "low", shake: true };
}

export const releasedSource = async (name) =>
  sourceOf(await readReplayFile(new Blob([bytesOfReleased(name)])));

export function clipFrom({ director }, spans, options = {}) {
  return clipOf(spans, { ...DEFAULT_OPTIONS, ...options }, director.peaksFor(options.camera));
}
