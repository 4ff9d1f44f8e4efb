import type { FeatureName, LandmarkName, Point } from "../sim/map.ts";
import type { MapDraft } from "./draft.ts";
import type { Waypoints } from "./geometry.ts";
import type { Placed, Thing } from "./things.ts";

/** In the order of their keys. */
export const TOOLS = ["move", "route", "slot", "lake", "landmark", "feature", "erase"] as const;
export type Tool = (typeof TOOLS)[number];

/** The tool, and the kinds that two of the tools place. */
export interface ToolChoice {
  readonly tool: Tool;
  readonly landmark: LandmarkName;
  readonly feature: FeatureName;
}

/** The route that is being drawn. It is in the map only from its second point, so the first waits in `start`. */
export interface Pen {
  readonly route: number;
  readonly start?: Point;
}

/** A press, from where it began to where the pointer is now. */
export interface Stroke {
  readonly from: Point;
  readonly to: Point;
  readonly trail: Waypoints;
  /** How far the pointer may miss a thing. It is more on a small screen. */
  readonly reach: number;
  readonly isDrag: boolean;
  readonly erases: boolean;
}

/** The map and what is in hand, before a stroke or after it. */
export interface Edit {
  readonly map: MapDraft;
  readonly selected?: Thing;
  readonly pen?: Pen;
  readonly erased?: Thing;
  /** What the map has as many of as it may. */
  readonly full?: Placed | "routes" | "waypoints";
}

export function pointsOf(map: MapDraft, { route, start }: Pen): Waypoints {
  return map.routes[route] ?? (start ? [start] : []);
}
