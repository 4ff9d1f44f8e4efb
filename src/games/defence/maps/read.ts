import * as v from "valibot";
import { describeValue } from "../../../engine/core/describe-value.ts";
import { fieldFaultOf } from "../../../engine/files/fields.ts";
import { cleanName } from "../../../engine/core/name.ts";
import type { DefenceMap } from "../sim/map.ts";
import { coveredSlots, faultsBetweenFields } from "./checks.ts";
import { type MapFault, MapReadError } from "./faults.ts";
import { parseMapJson } from "./json.ts";
import { MAP, OWN_MAP } from "./schema.ts";

/** The largest built-in map takes about 8,000. */
export const MAX_MAP_LENGTH = 500_000;

/** Reads a map's JSON. A title above it and the case of its words make no difference. */
export function parseMap(text: string): DefenceMap {
  if (typeof text !== "string") throw new TypeError(`A map's text is a string, not ${describeValue(text)}.`);
  requireMapSize(text.length);
  const map = readMap(parseMapJson(text));
  // Not in `readMap`: a replay or a saved run must open with the map that it was played on.
  const [covered] = coveredSlots(map);
  if (covered) throw new MapReadError(covered);
  return { ...map, name: cleanName(map.name) || OWN_MAP };
}

export function requireMapSize(length: number): void {
  if (length > MAX_MAP_LENGTH) throw new MapReadError({ kind: "tooLarge", kilobytes: MAX_MAP_LENGTH / 1000 });
}

/** Checks a map from untyped data, and fills in its defaults. */
export function readMap(data: unknown): DefenceMap {
  const map = readBy(MAP, data);
  const [fault] = faultsBetweenFields(map);
  if (fault) throw new MapReadError(fault);
  return map;
}

/** Throws the first fault, with its field. */
export function readBy<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw new MapReadError(faultOfIssue(result.issues[0]));
  return result.output;
}

function faultOfIssue(issue: v.BaseIssue<unknown>): MapFault {
  const fault = fieldFaultOf(issue);
  return fault.kind === "mustBe" && issue.expected === "never"
    ? { kind: "unknownField", field: fault.field }
    : fault;
}
