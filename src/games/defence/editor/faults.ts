import { coveredSlots, faultsBetweenFields, type LayoutFault } from "../maps/checks.ts";
import { stopsBefore } from "../sim/features/stops.ts";
import { type Point, UNIT } from "../sim/map.ts";
import { routeThrough } from "../sim/route.ts";
import { RULES, TOWER_KINDS } from "../sim/rules.ts";
import { drives } from "../sim/special-enemies/table.ts";
import { rangeAt } from "./coverage.ts";
import type { MapDraft } from "./draft.ts";
import { gapToRoutes, HALF_ROAD, HALF_SLOT, squareDistance } from "./geometry.ts";
import type { Thing } from "./things.ts";

/** A map with only these can be played. */
const WARNINGS = ["onRoad", "overlaps", "outOfRange", "offRoad", "unusedRoute"] as const;
/** These are not mistakes, but steps that are still to come. */
const MISSING = ["noRoutes", "noSlots", "noWaves"] as const;

export interface DraftFault {
  readonly kind: LayoutFault["kind"] | "emptyWave" | (typeof WARNINGS)[number] | (typeof MISSING)[number];
  /** Where it is on the field. */
  readonly thing?: Thing;
  /** The wave that it is in, from 1. */
  readonly wave?: number;
}

/** How far a slot's edge may reach over a verge, or over another slot's. */
const LEEWAY = 15;
const LEAST_ROAD_GAP = HALF_ROAD + HALF_SLOT - LEEWAY;

export function isWarning({ kind }: DraftFault): boolean {
  return WARNINGS.some((each) => each === kind);
}

export function isMissing({ kind }: DraftFault): boolean {
  return MISSING.some((each) => each === kind);
}

export function isPlayable(faults: readonly DraftFault[]): boolean {
  return faults.every(isWarning);
}

/** What stops play comes first. */
export function faultsOf(map: MapDraft): DraftFault[] {
  const { routes, slots, waves } = map;
  const lists = { noRoutes: routes, noSlots: slots, noWaves: waves };
  const layout = [...faultsBetweenFields(map), ...coveredSlots(map)];
  return [
    ...MISSING.flatMap((kind) => (lists[kind].length === 0 ? { kind } : [])),
    ...layout.flatMap((fault) => (fault.kind === "noRoute" && routes.length === 0 ? [] : located(fault))),
    ...waves.flatMap((groups, index) =>
      groups.length === 0 ? { kind: "emptyWave" as const, wave: index + 1 } : [],
    ),
    ...(routes.length > 0 ? warningsOf(map) : []),
  ];
}

function located({ kind, field }: LayoutFault): DraftFault {
  const [first = 0, second = 0] = field.match(/\d+/g)?.map(Number) ?? [];
  if (field.startsWith("waves")) return { kind, wave: first + 1 };
  const isSlot = field.startsWith("slots");
  return {
    kind,
    thing: isSlot ? { kind: "slots", index: first } : { kind: "waypoints", route: first, index: second },
  };
}

function* warningsOf(map: MapDraft): Generator<DraftFault> {
  const users = map.routes.map((_, index) => map.waves.flat().filter(({ route }) => route === index + 1));
  const roads = map.routes.filter(
    (_, index) => !users[index]?.length || users[index].some(({ kind }) => drives(RULES, kind)),
  );
  const isOnRoad = ([x, y]: Point): boolean =>
    stopsBefore(roads.map(routeThrough), { x: x * UNIT, y: y * UNIT }, 0).length > 0;

  for (const [index, slot] of map.slots.entries()) {
    const thing = { kind: "slots", index } as const;
    const longest = Math.max(...TOWER_KINDS.map((kind) => rangeAt(map, slot, kind)));
    if (gapToRoutes(roads, slot) < LEAST_ROAD_GAP) yield { kind: "onRoad", thing };
    else if (overlaps(map, index)) yield { kind: "overlaps", thing };
    else if (gapToRoutes(map.routes, slot) > longest) yield { kind: "outOfRange", thing };
  }
  for (const [index, { kind, at }] of (map.features ?? []).entries())
    if ((kind === "tunnel" || kind === "drawbridge") && !isOnRoad(at))
      yield { kind: "offRoad", thing: { kind: "features", index } };
  for (const [index, groups] of users.entries())
    if (groups.length === 0) yield { kind: "unusedRoute", thing: { kind: "routes", index } };
}

/** A slot that lies on another has a fault for that already. */
function overlaps({ slots, routes, features = [] }: MapDraft, index: number): boolean {
  const gapTo = (others: readonly Point[]): number =>
    Math.min(...others.map((other) => squareDistance(other, slots[index] ?? other)));
  const gap = gapTo([...slots.slice(0, index), ...routes.flatMap((route) => route.slice(-1))]);
  const lamps = features.flatMap(({ kind, at }) => (kind === "lamp" ? [at] : []));
  return (gap >= HALF_SLOT && gap < 2 * HALF_SLOT - LEEWAY) || gapTo(lamps) < HALF_SLOT;
}
