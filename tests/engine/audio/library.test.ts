import { describe, expect, it } from "vitest";
import { SOUND_NAMES } from "../../../src/engine/audio/all-sounds.ts";
import { nameOfFile, samplesInSlices, samplesOf, scoreOf } from "../../../src/engine/audio/library.ts";
import { meanOf, peakOf, rmsOf } from "./measures.ts";

const LOOPS = ["engine", "engine-drive", "menu"];
const TUNES = ["start", "win", "victory", "game-over", "high-score", "defence-won", "defence-lost"];
const EFFECTS = [
  ...["shot", "enemy-shot", "brick", "steel", "armour-hit", "shield-hit", "pause", "select"],
  ...["enemy-explosion", "player-explosion", "base-warning", "base-explosion"],
  ...["tally", "bonus"],
];

it("has every sound that the screens and the tank battle name", () => {
  expect(SOUND_NAMES).toEqual(expect.arrayContaining([...LOOPS, ...TUNES, ...EFFECTS]));
});

it("names a sound that it lacks", () => {
  expect(() => samplesOf("kazoo")).toThrow('There is no sound named "kazoo".');
});

it("renders a sound once, whichever way it is asked for", async () => {
  expect(await samplesInSlices("victory")).toBe(samplesOf("victory"));
});

it("has every file of a sound, and no two of one name", () => {
  const paths = Object.keys(import.meta.glob("../../../assets/sounds/**/*.json"));
  expect(SOUND_NAMES).toEqual(paths.map(nameOfFile).sort());
});

describe.each(SOUND_NAMES)("%s", (name) => {
  it("is audible, leaves headroom and has no offset", () => {
    const samples = samplesOf(name);
    expect(rmsOf(samples)).toBeGreaterThan(0.015);
    expect(peakOf(samples)).toBeLessThan(0.9);
    expect(Math.abs(meanOf(samples))).toBeLessThan(0.003);
  });

  it("starts and ends at rest, so it neither clicks nor has a seam as a loop", () => {
    const samples = samplesOf(name);
    expect(peakOf([...samples.subarray(-2), ...samples.subarray(0, 2)])).toBeLessThan(0.01);
  });
});

it.each([...LOOPS, ...TUNES])("the voices of %s end together", (name) => {
  expect(new Set(scoreOf(name).voices.map((voice) => voice.steps)).size).toBe(1);
});

it.each(LOOPS)("%s leaves no gap where it comes round", (name) => {
  const samples = samplesOf(name);
  expect(rmsOf(samples.subarray(-2400))).toBeGreaterThan(rmsOf(samples) / 3);
  expect(rmsOf(samples.subarray(0, 2400))).toBeGreaterThan(rmsOf(samples) / 3);
});

it("keeps the engines and the enemies' guns well under the player's gun", () => {
  for (const name of ["engine", "engine-drive", "enemy-shot"])
    expect(peakOf(samplesOf(name))).toBeLessThan(peakOf(samplesOf("shot")) / 3);
});
