import { signal } from "@preact/signals";
import * as v from "valibot";
import { CAMERAS } from "../render/view.ts";
import { DIFFICULTIES } from "../tanks/sim/rules.ts";

const KEY = "brick-and-steel.settings";
const VERSION = 1;

/** A damaged value falls back by itself, and takes none of the others with it. */
const VALUES = v.object({
  camera: v.fallback(v.picklist(CAMERAS), "classic"),
  difficulty: v.fallback(v.picklist(DIFFICULTIES), "normal"),
  volume: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.7),
  muted: v.fallback(v.boolean(), false),
});
const STORED = v.pipe(v.nullish(v.string(), "{}"), v.parseJson(), v.looseObject({}));

export type SettingValues = v.InferOutput<typeof VALUES>;

export interface Settings {
  /** Reading it in a component or an effect subscribes to it. */
  readonly values: SettingValues;
  change(changes: Partial<SettingValues>): void;
}

/** `overrides` hold for this visit only. `onUnsaved` is called when a change cannot be stored. */
export function openSettings(overrides: Partial<SettingValues>, onUnsaved: () => void): Settings {
  const saved = v.parse(VALUES, stored());
  const values = signal({
    ...saved,
    camera: overrides.camera ?? saved.camera,
    difficulty: overrides.difficulty ?? saved.difficulty,
  });
  return {
    get values() {
      return values.value;
    },
    change(changes) {
      values.value = { ...values.value, ...changes };
      try {
        // Merged into what is stored now, which another tab or a later version may have written.
        localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...stored(), ...changes }));
      } catch {
        onUnsaved();
      }
    },
  };
}

function stored(): Record<string, unknown> {
  try {
    return v.parse(STORED, localStorage.getItem(KEY));
  } catch {
    return {};
  }
}
