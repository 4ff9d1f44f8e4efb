import * as v from "valibot";
import { oneOf, wants } from "../../../engine/files/fields.ts";
import { type DefenceMap, FEATURES, FIELD, LANDMARKS, THEMES } from "../sim/map.ts";
import { ENEMY_KINDS } from "../sim/rules.ts";

export const LIMITS = {
  routes: 4,
  waypoints: 64,
  slots: 100,
  waves: 100,
  groups: 20,
  enemiesInWave: 1000,
  features: 24,
  lakes: 40,
  landmarks: 40,
  lakeSide: 4000,
  lives: 999,
  money: 1_000_000,
  growth: 1000,
  seconds: 600,
  gap: 60,
};
export const OWN_MAP = "Own map";

const number = (
  least: number,
  most: number,
  kind: "number" | "whole" = "number",
): v.GenericSchema<number> => {
  const message = wants({ kind, least, most });
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
};

export const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(number(least, most, "whole"), v.integer(wants({ kind: "whole", least, most })));

const list = <Item>(
  item: v.GenericSchema<unknown, Item>,
  least: number,
  most: number,
): v.GenericSchema<unknown, Item[]> => {
  const message = wants({ kind: "listOf", least, most });
  return v.pipe(v.array(item, message), v.minLength(least, message), v.maxLength(most, message));
};

const AN_OBJECT = wants({ kind: "object" });
const A_NAME = wants({ kind: "shortText", most: 40 });
const x = whole(0, FIELD.width);
const y = whole(0, FIELD.height);
const NOTE = v.optional(v.unknown());
const POINT = v.strictTuple([x, y], "[x, y]");
const ROUTE = list(POINT, 2, LIMITS.waypoints);

const GROUP = v.strictObject(
  {
    kind: oneOf(ENEMY_KINDS),
    count: v.optional(whole(1, LIMITS.enemiesInWave), 1),
    at: v.optional(number(0, LIMITS.seconds), 0),
    gap: v.optional(number(0, LIMITS.gap), 1),
    route: v.optional(whole(1, LIMITS.routes), 1),
  },
  AN_OBJECT,
);

export const MAP_FIELDS = {
  author: NOTE,
  notes: NOTE,
  name: v.optional(v.pipe(v.string(A_NAME), v.trim(), v.maxLength(40, A_NAME)), ""),
  money: whole(0, LIMITS.money),
  lives: v.optional(whole(1, LIMITS.lives), 10),
  bounty: v.optional(whole(0, 10_000)),
  growth: v.optional(whole(0, LIMITS.growth), 0),
  start: v.optional(number(0, LIMITS.seconds)),
  break: v.optional(number(0, LIMITS.seconds), 8),
  routes: list(ROUTE, 1, LIMITS.routes),
  slots: list(POINT, 1, LIMITS.slots),
  waves: list(list(GROUP, 1, LIMITS.groups), 1, LIMITS.waves),
  features: v.optional(
    list(v.strictObject({ kind: oneOf(FEATURES), at: POINT }, AN_OBJECT), 0, LIMITS.features),
  ),
  night: v.optional(v.boolean(wants({ kind: "boolean" }))),
  theme: v.optional(oneOf(THEMES), "meadow"),
  lakes: v.optional(
    list(
      v.strictTuple([x, y, whole(1, LIMITS.lakeSide), whole(1, LIMITS.lakeSide)], "[x, y, width, height]"),
      0,
      LIMITS.lakes,
    ),
    [],
  ),
  landmarks: v.optional(
    list(v.object({ kind: oneOf(LANDMARKS), at: POINT }, AN_OBJECT), 0, LIMITS.landmarks),
    [],
  ),
};

/** A map that is still being made may have none of these. */
export const UNFINISHED_FIELDS = {
  routes: list(ROUTE, 0, LIMITS.routes),
  slots: list(POINT, 0, LIMITS.slots),
  waves: list(list(GROUP, 0, LIMITS.groups), 0, LIMITS.waves),
};

export const MAP: v.GenericSchema<unknown, DefenceMap> = v.pipe(
  v.strictObject(MAP_FIELDS, AN_OBJECT),
  // A replay holds the map, and need not hold what is only for its readers.
  v.transform((map) => ({ ...map, name: map.name || OWN_MAP, author: undefined, notes: undefined })),
);
