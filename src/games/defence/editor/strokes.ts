// What a click or a drag does with each tool. Nothing here changes anything, so it also shows what a click would do.
import { LIMITS } from "../maps/schema.ts";
import type { Point } from "../sim/map.ts";
import type { MapDraft } from "./draft.ts";
import { drawLake, resizeLake } from "./lake-strokes.ts";
import { bendRoute, dragWaypoint, drawRoute } from "./route-strokes.ts";
import { featureNear, onGrid, slotNear } from "./snapping.ts";
import { type Placed, placeOf, placesOf, type Thing, thingAt, without } from "./things.ts";
import type { Edit, Stroke, Tool, ToolChoice } from "./tools.ts";

const ALL = ["waypoints", "slots", "landmarks", "features", "routes", "lakes"] as const;

/** A tool takes hold of whatever its own thing would never be put on. */
const HOLDS: Readonly<Record<Tool, readonly Thing["kind"][]>> = {
  move: ALL,
  route: ["waypoints", "slots", "routes"],
  slot: ["slots", "waypoints"],
  lake: ["lakes"],
  landmark: ["landmarks", "slots", "waypoints"],
  feature: ["features"],
  erase: ALL,
};

export function editOf(before: Edit, choice: ToolChoice, stroke: Stroke): Edit {
  const { map, pen } = before;
  const tool = stroke.erases ? "erase" : choice.tool;
  if (pen) return stroke.erases ? { map } : drawRoute(map, pen, stroke);
  const resized = tool === "lake" || tool === "move" ? resizeLake(before, stroke) : undefined;
  if (resized) return resized;
  const thing = thingAt(map, HOLDS[tool], stroke.from, stroke.reach);
  if (!thing) return place(map, { ...choice, tool }, stroke);
  if (tool === "erase") return { map: without(map, thing), erased: thing };
  if (thing.kind === "waypoints") return dragWaypoint(map, thing, stroke, tool === "route");
  if (thing.kind === "routes")
    return tool === "route" || stroke.isDrag ? bendRoute(map, stroke) : { map, selected: thing };
  const [x, y] = placeOf(map, thing) ?? stroke.from;
  const to: Point = [x + stroke.to[0] - stroke.from[0], y + stroke.to[1] - stroke.from[1]];
  return { map: stroke.isDrag ? moved(map, thing.kind, thing.index, to) : map, selected: thing };
}

function place(map: MapDraft, { tool, landmark, feature }: ToolChoice, stroke: Stroke): Edit {
  const at = stroke.isDrag ? stroke.to : stroke.from;
  const add = (kind: Placed, item: unknown): Edit => {
    const index = placesOf(map, kind).length;
    if (index >= LIMITS[kind]) return { map, full: kind };
    const added = { ...map, [kind]: [...(map[kind] ?? []), item] };
    return { map: kind === "lakes" ? added : moved(added, kind, index, at), selected: { kind, index } };
  };
  switch (tool) {
    case "route":
      return drawRoute(map, { route: map.routes.length }, stroke);
    case "slot":
      return add("slots", at);
    case "lake":
      return add("lakes", drawLake(stroke));
    case "landmark":
      return add("landmarks", { kind: landmark, at });
    case "feature":
      return add("features", { kind: feature, at });
    default:
      return { map };
  }
}

function moved(map: MapDraft, kind: Placed, index: number, to: Point): MapDraft {
  const change = <Item>(items: readonly Item[], move: (item: Item) => Item): Item[] =>
    items.map((item, at) => (at === index ? move(item) : item));
  switch (kind) {
    case "slots":
      return { ...map, slots: map.slots.with(index, slotNear(map, to)) };
    case "lakes":
      return {
        ...map,
        lakes: change(map.lakes, ([, , width, height]) => [...onGrid(to, 0), width, height] as const),
      };
    case "landmarks":
      return { ...map, landmarks: change(map.landmarks, (each) => ({ ...each, at: onGrid(to) })) };
    case "features":
      return {
        ...map,
        features: change(map.features ?? [], (each) => ({ ...each, at: featureNear(map, each.kind, to) })),
      };
  }
}
