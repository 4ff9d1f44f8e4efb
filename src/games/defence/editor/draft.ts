// A map as the editor and "My maps" hold it. Its text is a map file's, and a finished one opens as that.
import * as v from "valibot";
import { MAP_FIELDS, UNFINISHED_FIELDS } from "../maps/schema.ts";
import type { DefenceMap } from "../sim/map.ts";
import { stockWaves } from "./stock-waves.ts";

/** It may have faults, and no name, routes, slots or waves. */
export interface MapDraft extends DefenceMap {
  readonly author?: unknown;
  readonly notes?: unknown;
}

/** With a road and a few slots, any towers win it. */
export const BLANK: MapDraft = {
  name: "",
  theme: "meadow",
  money: 300,
  lives: 10,
  growth: 15,
  break: 5,
  routes: [],
  slots: [],
  waves: stockWaves(1),
  lakes: [],
  landmarks: [],
};

const FIELDS: Readonly<Record<keyof MapDraft, v.GenericSchema>> = { ...MAP_FIELDS, ...UNFINISHED_FIELDS };
const NAMES = Object.keys(FIELDS) as (keyof MapDraft)[];
const JSON_OBJECT = v.fallback(v.pipe(v.string(), v.parseJson(), v.looseObject({})), {});

/** It takes any text. A field that cannot be read is as in a new map, and costs no other field. */
export function parseDraft(text: string): MapDraft {
  const data = v.parse(JSON_OBJECT, text);
  const fields = NAMES.flatMap((name) => {
    const { success, output } = v.safeParse(FIELDS[name], data[name]);
    return success && output !== undefined ? [[name, output] as const] : [];
  });
  return { ...BLANK, ...Object.fromEntries(fields) };
}

/** On one line, since the history holds many. Equal maps have equal texts. */
export function formatDraft(map: MapDraft): string {
  const plain: MapDraft = {
    ...map,
    night: map.night === true || undefined,
    features: map.features?.length ? map.features : undefined,
    waves: map.waves.map((groups) =>
      groups.map(({ kind, count, at, gap, route }) => ({ kind, count, at, gap, route })),
    ),
  };
  return JSON.stringify(Object.fromEntries(NAMES.map((name) => [name, plain[name]])));
}
