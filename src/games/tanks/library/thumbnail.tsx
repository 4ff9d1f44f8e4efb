import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { hasIce, type RulesInForce } from "../settings.ts";
import { BASE, Cell, GRID, TERRAIN_NAMES } from "../sim/field.ts";
import { TEAM_COLOURS } from "../view/seats.ts";

/** A cell of each terrain: its colour, and the path and colour of what is drawn on that, 8 units to a side. */
const TILES = {
  brick: ["#b4501e", "M0 3h8v1H0zM0 7h8v1H0zM3 0h1v3H3zM7 4h1v3H7z", "#6b3a26"],
  steel: ["#9aa3b2", "M2 2h4v4H2z", "#f1f4f9"],
  water: ["#2a63d8", "M1 2h3v1H1zM5 6h2v1H5z", "#8dbbff"],
  grass: ["#2f8a2a", "M1 1h2v2H1zM5 3h2v2H5zM2 6h2v1H2z", "#7ccb3c"],
  sand: ["#cfae6c", "M1 2h2v1H1zM5 5h2v1H5z", "#a5854a"],
  ice: ["#b4dbea", "M1 6l5-5h1L2 6z", "#fff"],
} as const;
const CREST = "M1 3l4 3h1V3h4v3h1l4-3v6l-4 3h-1v1h3v2H3v-2h3v-1H5L1 9z";

/** The patterns of every thumbnail in the page. */
export function ThumbnailPatterns(): VNode {
  return (
    <svg class="unseen" aria-hidden="true">
      {Object.entries(TILES).map(([name, [ground, path, ink]]) => (
        <pattern key={name} id={`tile-${name}`} width="8" height="8" patternUnits="userSpaceOnUse">
          <rect width="8" height="8" fill={ground} />
          <path d={path} fill={ink} />
        </pattern>
      ))}
    </svg>
  );
}

interface Props {
  readonly cells: readonly Cell[];
  readonly settings: RulesInForce;
  /** With a base at each end. */
  readonly isArena?: boolean;
}

export function Thumbnail({ cells, settings, isArena }: Props): VNode {
  const ice = hasIce(settings);
  const paths = useMemo(
    () => TERRAIN_NAMES.map((terrain) => [terrain, outlineOf(cells, Cell[terrain])] as const),
    [cells],
  );
  return (
    <svg class="thumbnail" viewBox={`0 0 ${GRID * 8} ${GRID * 8}`} aria-hidden="true">
      {paths.map(([terrain, path]) => (
        <path key={terrain} d={path} fill={`url(#tile-${terrain === "sand" && ice ? "ice" : terrain})`} />
      ))}
      <path d={CREST} transform={`translate(${BASE.column * 8} ${BASE.row * 8})`} fill="var(--gold)" />
      {isArena && <path d={CREST} transform={`translate(${BASE.column * 8} 0)`} fill={TEAM_COLOURS[1]} />}
    </svg>
  );
}

function outlineOf(cells: readonly Cell[], terrain: Cell): string {
  return cells
    .map((cell, index) =>
      cell === terrain ? `M${(index % GRID) * 8} ${Math.floor(index / GRID) * 8}h8v8h-8z` : "",
    )
    .join("");
}
