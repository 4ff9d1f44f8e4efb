import type { WebGLRenderer } from "three";
import { copyPicture, PORTRAIT } from "../../render/portrait.ts";
import { addTank } from "../sim/arrivals.ts";
import { create } from "../sim/create.ts";
import { BASE, Cell, GRID, indicesOf, type Place } from "../sim/field.ts";
import type { TankKind, TankState } from "../sim/state.ts";
import { tankSetup } from "../setup.ts";
import { TankView } from "./tank-view.ts";

const TANKS: readonly TankKind[] = ["player", "light", "medium", "heavy"];
const TERRAINS = ["brick", "steel", "water", "grass", "sand"] as const;

export type PortraitName = TankKind | (typeof TERRAINS)[number] | "base";

/** Photographs each tank and terrain with the game's own view. It leaves the renderer at their size. */
export function takePortraits(renderer: WebGLRenderer): Map<PortraitName, HTMLCanvasElement> {
  const { state, places } = studio();
  const size = { width: PORTRAIT.width, height: PORTRAIT.height };
  const view = new TankView(renderer);
  view.reset(state);
  renderer.setSize(size.width, size.height, false);

  const portraits = new Map<PortraitName, HTMLCanvasElement>();
  for (const [name, { column, row }] of places) {
    const closeUp = { x: column + 1.2, z: row + 0.62, span: 3, turn: -0.5 };
    view.draw(state, 1, {
      ...size,
      area: PORTRAIT,
      tilt: 1,
      hud: false,
      shake: false,
      closeUp,
    });
    portraits.set(name, copyPicture(renderer));
  }
  view.dispose();
  return portraits;
}

/** An empty field on which each subject stands alone. */
function studio(): { state: TankState; places: Map<PortraitName, Place> } {
  const state = create(
    tankSetup({ seed: 0, stage: { name: "", cells: Array<Cell>(GRID * GRID).fill(Cell.empty) } }),
  );
  const places = new Map<PortraitName, Place>([["base", BASE]]);
  state.tanks = [];
  TANKS.forEach((kind, index) => {
    const place = { column: 6 + index * 4, row: 6 };
    Object.assign(addTank(state, kind, place, []), { dir: "down", arrivalTicks: 0, shieldTicks: 0 });
    places.set(kind, place);
  });
  TERRAINS.forEach((terrain, index) => {
    const place = { column: 4 + index * 4, row: 14 };
    for (const cell of indicesOf(place)) state.cells[cell] = Cell[terrain];
    places.set(terrain, place);
  });
  return { state, places };
}
