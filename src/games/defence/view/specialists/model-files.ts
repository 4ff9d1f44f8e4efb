import type { PlainModelFile } from "../../../../engine/render/mesh/plain-models.ts";
import { SPECIALIST_NAMES } from "../../sim/specialists/table.ts";

const FILES = import.meta.glob<PlainModelFile>("../../../../../assets/models/defence/specialists/*.json", {
  import: "default",
  eager: true,
});

function fileOf(name: string): PlainModelFile {
  const file = FILES[`../../../../../assets/models/defence/specialists/${name}.json`];
  if (!file) throw new Error(`There is no model named ${name}.`);
  return file;
}

export const MINE_FILE = fileOf("mine");

const PLINTH = fileOf("plinth");

/** Each turret, on the walled plinth that all specialists have. */
export const SPECIALIST_FILES: Partial<Record<string, PlainModelFile>> = Object.fromEntries(
  SPECIALIST_NAMES.map((name) => {
    const { palette, parts } = fileOf(name);
    return [name, { palette: { ...PLINTH.palette, ...palette }, parts: [...PLINTH.parts, ...parts] }];
  }),
);
