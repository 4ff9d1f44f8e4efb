import * as v from "valibot";
import { cleanName } from "../../engine/core/name.ts";
import type { RecordableSimulation } from "../../engine/replay/recordable.ts";
import { variantOf } from "./campaign/variant.ts";
import { readMap } from "./maps/read.ts";
import { LIMITS, whole } from "./maps/schema.ts";
import { orderCodes } from "./order-codes.ts";
import { replayVersionOf } from "./replay-version.ts";
import { applyCommand } from "./sim/commands.ts";
import { copy } from "./sim/copy.ts";
import { causeOf, type DefenceEvent } from "./sim/events.ts";
import { premiseOf, refusalOf } from "./sim/races.ts";
import { BASIC_ENEMY_KINDS, TOWER_KINDS } from "./sim/rules.ts";
import { snapshot } from "./sim/snapshot.ts";
import type { Command, DefenceSetup, DefenceState } from "./sim/state.ts";
import { create, step } from "./sim/step.ts";

const ticks = whole(1, 3600);
const GUN = v.object({
  price: whole(0, 100_000),
  damage: whole(1, 100_000),
  reloadTicks: ticks,
  range: whole(1, 3000),
  splash: whole(0, 500),
  slowPercent: whole(0, 90),
});
const TOWER = v.object({
  hits: v.picklist(["ground", "air", "both"]),
  pierces: v.boolean(),
  flightTicks: whole(1, 120),
  levels: v.tuple([GUN, GUN, GUN]),
});
const ENEMY = v.object({
  health: whole(1, 100_000),
  speed: whole(1, 10_000),
  armour: whole(0, 1000),
  flies: v.boolean(),
  mendPercent: whole(0, 100),
  reward: whole(0, 10_000),
});

/** A rule that is added later must be optional here, with the value that keeps older replays as they were. */
const FIELDS = v.object({
  rules: v.object({
    towers: v.object(v.entriesFromList(TOWER_KINDS, TOWER)),
    enemies: v.object(v.entriesFromList(BASIC_ENEMY_KINDS, ENEMY)),
    refundPercent: whole(0, 100),
    slowTicks: ticks,
    mendTicks: ticks,
    mendStretch: whole(1, 1000),
    callBonus: whole(0, 10_000),
  }),
  map: v.pipe(v.unknown(), v.transform(readMap)),
  mapNumber: whole(0, 9999),
  endless: v.boolean(),
  seed: v.pipe(v.number(), v.safeInteger()),
  difficulty: v.exactOptional(v.picklist(["easy", "hard"])),
  challenge: v.exactOptional(v.literal(true)),
  towers: v.exactOptional(
    v.pipe(v.array(v.picklist(TOWER_KINDS)), v.nonEmpty(), v.maxLength(TOWER_KINDS.length)),
  ),
  firstWave: v.exactOptional(whole(1, LIMITS.waves)),
});
/** A match whose first wave does not exist could never begin. */
const SETUP = v.pipe(
  FIELDS,
  v.check(({ map, firstWave = 1 }) => firstWave <= map.waves.length),
);

export interface DefenceTypes {
  readonly setup: DefenceSetup;
  readonly state: DefenceState;
  readonly input: undefined;
  /** A code that means nothing gives none. */
  readonly order: Command | undefined;
  readonly event: DefenceEvent;
}

const NO_INPUTS: readonly undefined[] = [];

/** Ticks take no input. Each command is an order between two of them. */
export const defenceRecording: RecordableSimulation<DefenceTypes> = {
  name: "defence",
  create,
  step: (state) => step(state, []),
  copy,
  obey: (state, command) => (command ? applyCommand(state, command) : []),
  causeOf,
  readSetup: (data) => v.parse(SETUP, data, { abortEarly: true }),
  replayVersionOf,
  seats: 1,
  inputs: { encode: () => 0, decode: () => NO_INPUTS },
  orders: orderCodes,
  orderChecks: { premiseOf, refusalOf },
  facts: ({ tick, outcome, money, lives, wave, towers, enemies }) => [
    [tick, outcome, money, lives, wave],
    towers.map(({ slot, kind, level }) => [slot, kind, level]),
    enemies.map(({ x, y, hp }) => [x, y, hp]),
  ],
  snapshot,
  // Each tower and each shell that lands may look at every enemy, each enemy at every drawbridge, and each Miner at every mine.
  effortOf: ({ enemies, towers, shots, drawbridges = [], mines = [] }) =>
    (enemies.length + towers.length + shots.length) / 10 +
    (enemies.length * towers.length) / 100 +
    (enemies.length * drawbridges.length + towers.length * mines.length) / 50,
  markOf: ({ type }) => (type === "killed" ? "kill" : type === "leaked" ? "loss" : undefined),
  placeOf({ setup }) {
    const variant = variantOf(setup);
    const place = { kind: "map", number: setup.mapNumber, name: cleanName(setup.map.name) };
    return variant.length > 0 ? { ...place, variant } : place;
  },
  standingOf: ({ wave, lives }) => ({ wave: Math.max(1, wave), lives }),
};
