import { wantedValues } from "../../../../engine/words/en/fields.ts";
import { inWords, type Wording } from "../../../../engine/words/wording.ts";
import type { MapFault } from "../../maps/faults.ts";

const THE_MAP = "The map";

export const mapFaults: Wording<MapFault> = {
  notUtf8: "The map is not UTF-8 text. Save it again as UTF-8.",
  tooLarge: ({ kilobytes }) => `The map is too large: the limit is ${kilobytes} kB.`,
  packTooLarge: ({ megabytes }) => `The file is too large: the limit is ${megabytes} MB.`,
  tooManyMaps: ({ most }) => `There are too many maps: the limit is ${most} at a time.`,
  linkTooLong: "It is too long to hold a map or a pack.",
  linkDamaged: "It is cut short or damaged. Ask for the whole link again, or for the map's file.",
  notJson: ({ found, line, column }) =>
    `The map is not valid JSON: unexpected ${found} at line ${line}, column ${column}.`,
  jsonEnds: "The map is not valid JSON: its end is missing.",
  jsonTooDeep: "The map is not valid JSON: it is nested too deeply.",
  missing: ({ field }) => `${field || THE_MAP} is missing.`,
  mustBe: ({ field, wanted, found }) =>
    `${field || THE_MAP} must be ${inWords(wantedValues, wanted)}, not ${found}.`,
  unknownField: ({ field }) => `${field} does not belong: the manual lists the fields.`,
  repeatedWaypoint: ({ field }) => `${field} is the same as the waypoint before it.`,
  tooNear: ({ field, units, other }) => `${field} is within ${units} units of ${other}.`,
  underBase: ({ field, other }) => `${field} lies under the base, at the end of ${other}.`,
  underLandmark: ({ field, other }) => `${field} lies under ${other}.`,
  underFeature: ({ field, other }) => `${field} lies under ${other}.`,
  noRoute: ({ field, routes }) => `${field} names a route that the map lacks: it has ${routes}.`,
  tooManyEnemies: ({ field, found, most }) => `${field} has ${found} enemies; the limit is ${most}.`,
};
