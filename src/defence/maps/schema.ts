import * as v from "valibot";
import { type DefenceMap, FIELD, LANDMARKS, THEMES } from "../sim/map.ts";
import { ENEMY_KINDS } from "../sim/rules.ts";

export const LIMITS = { routes: 4, waypoints: 64, slots: 100, waves: 100, groups: 20, enemiesInWave: 1000 };

const number = (least: number, most: number, what = "a number"): v.GenericSchema<number> => {
  const message = `must be ${what} from ${least} to ${most}`;
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
};

export const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(number(least, most, "a whole number"), v.integer("must be a whole number"));

const word = <Word extends string>(words: readonly Word[]): v.GenericSchema<string, Word> => {
  const message = `must be one of ${words.join(", ")}`;
  return v.pipe(v.string(message), v.trim(), v.toLowerCase(), v.picklist(words, message));
};

const list = <Item>(
  item: v.GenericSchema<unknown, Item>,
  least: number,
  most: number,
): v.GenericSchema<unknown, Item[]> => {
  const message = `must be a list of ${least} to ${most}`;
  return v.pipe(v.array(item, message), v.minLength(least, message), v.maxLength(most, message));
};

const x = whole(0, FIELD.width);
const y = whole(0, FIELD.height);
const NOTE = v.optional(v.unknown());
const POINT = v.strictTuple([x, y], "must be [x, y]");

const GROUP = v.strictObject(
  {
    kind: word(ENEMY_KINDS),
    count: v.optional(whole(1, LIMITS.enemiesInWave), 1),
    at: v.optional(number(0, 600), 0),
    gap: v.optional(number(0, 60), 1),
    route: v.optional(whole(1, LIMITS.routes), 1),
  },
  "must be a group with a kind, and may have only count, at, gap and route besides",
);

export const MAP: v.GenericSchema<unknown, DefenceMap> = v.pipe(
  v.strictObject(
    {
      author: NOTE,
      notes: NOTE,
      name: v.optional(
        v.pipe(v.string("must be text"), v.trim(), v.maxLength(40, "can have 40 characters")),
        "",
      ),
      money: whole(0, 1_000_000),
      lives: v.optional(whole(1, 999), 10),
      bounty: v.optional(whole(0, 10_000)),
      growth: v.optional(whole(0, 1000), 0),
      start: v.optional(number(0, 600)),
      break: v.optional(number(0, 600), 8),
      routes: list(list(POINT, 2, LIMITS.waypoints), 1, LIMITS.routes),
      slots: list(POINT, 1, LIMITS.slots),
      waves: list(list(GROUP, 1, LIMITS.groups), 1, LIMITS.waves),
      theme: v.optional(word(THEMES), "meadow"),
      lakes: v.optional(
        list(v.strictTuple([x, y, whole(1, 4000), whole(1, 4000)], "must be [x, y, width, height]"), 0, 40),
        [],
      ),
      landmarks: v.optional(
        list(v.object({ kind: word(LANDMARKS), at: POINT }, "must have a kind and an at"), 0, 40),
        [],
      ),
    },
    "must be an object with money, routes, slots and waves, and only the fields that the manual lists",
  ),
  // A replay holds the map, and need not hold what is only for its readers.
  v.transform((map) => ({ ...map, name: map.name || "Own map", author: undefined, notes: undefined })),
);
