import { DataTexture, type IUniform, type Vector3 } from "three";
import type { ShaderMesh } from "../../../../engine/render/mesh/shader-mesh.ts";
import {
  type ChangedTiles,
  createExtent,
  type Extent,
} from "../../../../engine/render/redraw/changed-tiles.ts";
import type { SceneMeshes } from "../../../../engine/render/scene/field-scene.ts";
import { Cell, cellAt, GRID, WHOLE_BRICK } from "../../sim/field.ts";
import { SHOVEL_WARNING_TICKS } from "../../sim/rewards/shovel.ts";
import type { Round } from "../../sim/versus/round.ts";
import { WALLS } from "../../sim/versus/teams.ts";
import type { WorldUniforms } from "../worlds/diorama.ts";
import { Floor, WATER_DEPTH } from "./floor.ts";
import { Grass, GRASS_HEIGHT, PARTING_REACH } from "./grass.ts";
import { RowClock } from "./row-clock.ts";
import { Walls } from "./walls.ts";

const SHADOW_CASTERS: readonly Cell[] = [Cell.brick, Cell.steel, Cell.grass, Cell.base];
const FLOORS: readonly Cell[] = [Cell.water, Cell.sand];

const extentOf = (half: number, bottom: number, top: number): Extent => ({
  ...createExtent(),
  ...{ y: (bottom + top) / 2, halfWidth: half, halfHeight: (top - bottom) / 2, halfDepth: half },
});
/** How far round a cell the picture changes. A wall's shade falls on the next cell, and leaves hang over it. */
const ALTERED = extentOf(1.6, -WATER_DEPTH, GRASS_HEIGHT);
const MOVING: Partial<Record<Cell, Extent>> = {
  [Cell.water]: extentOf(0.5, -WATER_DEPTH, 0),
  [Cell.grass]: extentOf(1.3, 0, GRASS_HEIGHT),
};
const PARTED = extentOf(0, 0, GRASS_HEIGHT);

/** What a match's state says about its terrain. */
interface Ground {
  readonly cells: readonly Cell[];
  readonly pieces: readonly number[];
  readonly rules: { readonly ice: boolean };
  readonly shovelTicks: number;
  readonly versus?: Pick<Round, "shovelTicks">;
}

/** The cells of each wall whose time as steel is nearly up. */
function wallsRunningOut({ shovelTicks, versus }: Ground): number[] {
  return (versus?.shovelTicks ?? [shovelTicks]).flatMap((ticks, team) =>
    ticks > 0 && ticks <= SHOVEL_WARNING_TICKS ? (WALLS[team] ?? []) : [],
  );
}

/** Keeps everything that stands on the grid in step with the state's cells. */
export class Terrain {
  readonly meshes: Omit<SceneMeshes, "hud">;
  readonly grass: Grass;
  /** The walls and floors. */
  readonly stillMeshes: readonly ShaderMesh[];
  private readonly floor: Floor;
  private readonly time: IUniform<number>;
  private readonly clock: RowClock;
  /** The cells that the last update changed. */
  private readonly altered = new Uint8Array(GRID * GRID);
  private readonly walls: readonly Walls[];
  private readonly cellMapData = new Uint8Array(GRID * GRID * 4);
  private readonly cellMap = new DataTexture(this.cellMapData, GRID, GRID);
  /** The cells as they are shown. */
  private readonly shown = Array<Cell>(GRID * GRID).fill(Cell.empty);
  private readonly shownPieces: number[] = [];
  /** Undefined until the floor is first built. */
  private icy: boolean | undefined;

  /** With `stepped`, grass and water move a few rows at a time. */
  constructor(uniforms: Record<"time" | "tilt", IUniform<number>> & WorldUniforms, stepped = false) {
    this.time = uniforms.time;
    this.clock = new RowClock(stepped);
    const [palette, rowClock] = [uniforms.palette, this.clock.uniform];
    this.walls = [new Walls(Cell.brick, { palette }), new Walls(Cell.steel, { palette })];
    this.floor = new Floor({ ...uniforms, rowClock, cellMap: { value: this.cellMap } });
    this.grass = new Grass({ rowClock, palette });
    const { sand, ice, water } = this.floor;
    const ground = this.floor.ground.mesh;
    this.stillMeshes = [...this.walls.map(({ mesh }) => mesh), ground, sand, ice, water];
    this.meshes = {
      standing: [...this.walls, this.grass].map(({ mesh }) => mesh),
      floors: [ground, sand, ice, water],
      blackFloor: ground,
    };
  }

  /** Updates what differs from what is shown. */
  update(state: Ground, calm: boolean): void {
    const { cells, pieces, rules } = state;
    this.clock.set(this.time.value);
    this.altered.fill(Number(rules.ice !== this.icy));
    // The shovel's wall goes back and forth at the end. A calm picture shows the brick that it will be.
    const runningOut = calm ? wallsRunningOut(state) : undefined;
    let rebuildFloor = rules.ice !== this.icy;
    let rebuildGrass = this.icy === undefined;
    for (let index = 0; index < cells.length; index++) {
      let cell = cells[index] ?? Cell.empty;
      const standing = cell === Cell.brick ? (pieces[index] ?? WHOLE_BRICK) : WHOLE_BRICK;
      if (cell === Cell.steel && runningOut?.includes(index)) cell = Cell.brick;
      const was = this.shown[index] ?? Cell.empty;
      if (cell === was && standing === this.shownPieces[index]) continue;
      rebuildFloor ||= FLOORS.includes(cell) || FLOORS.includes(was);
      rebuildGrass ||= cell === Cell.grass || was === Cell.grass;
      this.show(index, cell, standing);
    }
    this.icy = rules.ice;
    if (rebuildFloor) this.floor.build(cells, rules.ice);
    if (rebuildGrass) this.grass.build(cells);
  }

  markChanges(changed: ChangedTiles): void {
    const { shown, altered, clock } = this;
    for (let row = 0; row < GRID; row++) {
      const hasMoved = clock.hasMoved(row);
      for (let column = 0; column < GRID; column++) {
        const index = row * GRID + column;
        const extent = altered[index] ? ALTERED : hasMoved ? MOVING[shown[index] ?? Cell.empty] : undefined;
        if (!extent) continue;
        extent.x = column + 0.5;
        extent.z = row + 0.5;
        changed.addAltered(extent);
      }
    }
    this.grass.openings.forEach((opening) => opening.z > 0 && this.markParted(changed, opening));
  }

  private markParted(changed: ChangedTiles, { x, y: z }: Vector3): void {
    for (let row = Math.floor(z - PARTING_REACH); row < z + PARTING_REACH; row++) {
      for (let column = Math.floor(x - PARTING_REACH); column < x + PARTING_REACH; column++) {
        const east = column + 0.5 - x;
        const south = row + 0.5 - z;
        const apart = Math.sqrt(east * east + south * south);
        if (cellAt(this.shown, column, row) !== Cell.grass || apart > PARTING_REACH + 0.36) continue;
        // Leaves near the tank lean far, but those near the edge of its reach hardly move.
        PARTED.halfWidth = PARTED.halfDepth = apart < PARTING_REACH - 0.3 ? 1.8 : 1.45;
        PARTED.x = column + 0.5;
        PARTED.z = row + 0.5;
        changed.addMoving(PARTED);
      }
    }
  }

  private show(index: number, cell: Cell, pieces: number): void {
    this.altered[index] = 1;
    this.shown[index] = cell;
    this.shownPieces[index] = pieces;
    const quarters = (pieces & 1) + ((pieces >> 1) & 1) + ((pieces >> 2) & 1) + (pieces >> 3);
    this.cellMapData[index * 4] = SHADOW_CASTERS.includes(cell) ? (255 * quarters) / 4 : 0;
    this.cellMapData[index * 4 + 1] = cell === Cell.water ? 0 : 255;
    this.cellMapData[index * 4 + 2] =
      (cell === Cell.brick || cell === Cell.steel) && quarters === 4 ? 255 : 0;
    this.cellMap.needsUpdate = true;
    for (const walls of this.walls)
      walls.updateBlock(this.shown, this.shownPieces, (index % GRID) & ~1, Math.floor(index / GRID) & ~1);
  }
}
