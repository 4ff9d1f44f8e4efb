// Stands in for the app's module of the same name, so that a test plays the same matches in every run.
import { createRandom, randomBelow } from "../../../src/engine/core/random.ts";

let random = createRandom(1);

export function restartRandomIds(seed = 1) {
  random = createRandom(seed);
}

export const randomSeed = () => randomBelow(random, 2 ** 31);
export const newId = () => `${Date.now()}-${randomSeed()}`;
