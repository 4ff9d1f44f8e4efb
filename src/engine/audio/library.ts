import { parseScore, type Score } from "./score.ts";
import { inSlices } from "./slices.ts";
import type { TuneCue } from "./soundtrack.ts";
import { synthesise } from "./synth.ts";

export { SAMPLE_RATE } from "./synth.ts";

const files = new Map<string, unknown>();
const listeners: (() => void)[] = [];
const renders = new Map<string, { readonly work: ReturnType<typeof synthesise>; samples?: Float32Array }>();

let replacements: ReadonlyMap<string, Float32Array> = new Map();

// The first download has these, and `all-sounds.ts` the rest.
addScores(import.meta.glob("../../../assets/sounds/{*,tanks/*}.json", { import: "default", eager: true }));

/** The tunes of play. Only their names are in the first download. */
export const TUNE_NAMES: readonly string[] = Object.keys(
  import.meta.glob("../../../assets/music/tunes/*.json"),
).map(nameOfFile);

/** Takes scores by their paths. */
export function addScores(added: Record<string, unknown>): void {
  for (const [path, file] of Object.entries(added)) files.set(nameOfFile(path), file);
  for (const listener of listeners) listener();
}

export function onScoresAdded(listener: () => void): void {
  listeners.push(listener);
}

export function loadedSoundNames(): string[] {
  return [...files.keys()].sort();
}

export function nameOfFile(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1, -".json".length);
}

export function scoreOf(name: string): Score {
  if (!files.has(name)) throw new RangeError(`There is no sound named "${name}".`);
  return parseScore(files.get(name));
}

/** From now on these sounds have these samples, and all others their own. Returns the names that changed. */
export function replaceSounds(samples: ReadonlyMap<string, Float32Array>): string[] {
  const before = replacements;
  replacements = new Map(samples);
  return loadedSoundNames().filter((name) => before.get(name) !== samples.get(name));
}

/** The player's own recording of a tune, if they have one. */
export function recordingFor({ tune, standIn }: TuneCue): Float32Array | undefined {
  return replacements.get(tune) ?? replacements.get(standIn ?? tune);
}

/** A sound as mono samples at `SAMPLE_RATE`. All callers share the array, so none may change it. */
export function samplesOf(name: string): Float32Array {
  for (;;) {
    const samples = renderNextNote(name);
    if (samples) return samples;
  }
}

/** Like `samplesOf`, but lets frames through while it works. */
export function samplesInSlices(name: string): Promise<Float32Array> {
  return inSlices(() => renderNextNote(name));
}

/** Gives the samples once they are whole. Callers who want the same sound share the work. */
function renderNextNote(name: string): Float32Array | undefined {
  if (replacements.has(name)) return replacements.get(name);
  const render = renders.get(name) ?? { work: synthesise(scoreOf(name)) };
  renders.set(name, render);
  return (render.samples ??= render.work.next().value);
}
