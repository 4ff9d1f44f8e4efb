import { DataTexture, type IUniform, LinearFilter, type Object3D, RGFormat } from "three";
import { Cell, GRID } from "../sim/field.ts";
import { Floor } from "./floor.ts";
import { Grass } from "./grass.ts";
import { Walls } from "./walls.ts";

const SHADOW_CASTERS: readonly Cell[] = [Cell.brick, Cell.steel, Cell.grass, Cell.base];

/** Keeps everything that stands on the grid in step with the state's cells. */
export class Terrain {
  readonly solid: readonly Object3D[];
  readonly seeThrough: readonly Object3D[];
  readonly grass: Grass;
  private readonly floor: Floor;
  private readonly walls = [new Walls(Cell.brick), new Walls(Cell.steel)];
  private readonly planData = new Uint8Array(GRID * GRID * 2);
  private readonly plan = new DataTexture(this.planData, GRID, GRID, RGFormat);
  /** The cells as they are shown. */
  private readonly shown: Cell[] = [];
  private landscape = "";

  constructor(uniforms: Record<"time" | "tilt", IUniform>) {
    this.plan.magFilter = this.plan.minFilter = LinearFilter;
    this.floor = new Floor({ ...uniforms, plan: { value: this.plan } });
    this.grass = new Grass(uniforms.time);
    const { ground, sand, bed, water } = this.floor;
    this.solid = [...this.walls.map((walls) => walls.layer), ground, sand, bed];
    this.seeThrough = [water, this.grass.layer];
  }

  /** Lays water, sand and grass, unless they lie as they did, as they do after a seek or a retry. */
  reset(cells: readonly Cell[]): void {
    const landscape = cells
      .map((cell) => (cell === Cell.water || cell === Cell.sand || cell === Cell.grass ? cell : 0))
      .join("");
    if (landscape === this.landscape) return;
    this.landscape = landscape;
    this.floor.lay(cells);
    this.grass.plant(cells);
  }

  /** Updates the blocks that differ from what is shown. */
  update(cells: readonly Cell[]): void {
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] ?? Cell.empty;
      if (cell === this.shown[index]) continue;
      this.shown[index] = cell;
      this.planData[index * 2] = SHADOW_CASTERS.includes(cell) ? 255 : 0;
      this.planData[index * 2 + 1] = cell === Cell.water ? 0 : 255;
      this.plan.needsUpdate = true;
      for (const walls of this.walls)
        walls.updateBlock(cells, (index % GRID) & ~1, Math.floor(index / GRID) & ~1);
    }
  }
}
