import type { DefenceMap, Group } from "../sim/map.ts";

// prettier-ignore
const WAVES: readonly (readonly Omit<Group, "route">[])[] = [
  [{ kind: "truck", count: 5,  at: 0, gap: 1.5 }],
  [{ kind: "buggy", count: 6,  at: 0, gap: 1 }],
  [{ kind: "mite",  count: 14, at: 0, gap: 0.4 }],
  [{ kind: "truck", count: 6,  at: 0, gap: 1.2 }, { kind: "chopper", count: 3, at: 4, gap: 1.5 }],
  [{ kind: "tank",  count: 2,  at: 0, gap: 3 },   { kind: "truck",   count: 8, at: 2, gap: 1 }],
];

/** The waves of a new map: short and gentle. Their groups take the routes in turn. */
export function stockWaves(routes: number): DefenceMap["waves"] {
  let turn = 0;
  return WAVES.map((groups) =>
    groups.map((group) => ({ ...group, route: 1 + (turn++ % Math.max(1, routes)) })),
  );
}

export function hasStockWaves({ waves, routes }: DefenceMap): boolean {
  return JSON.stringify(waves) === JSON.stringify(stockWaves(routes.length));
}
