import { copyPicture, PORTRAIT } from "../../../engine/render/portrait.ts";
import type { Renderer } from "../../../engine/render/renderer.ts";
import { addTank } from "../sim/arrivals.ts";
import { create } from "../sim/create.ts";
import { BASE, CELL, Cell, GRID, indicesOf, type Place, TERRAIN_NAMES } from "../sim/field.ts";
import { isThreat } from "../sim/kinds.ts";
import type { RuleSetName } from "../sim/rules.ts";
import { ENEMY_KINDS, POWER_UPS, type Tank, type TankKind, type TankState } from "../sim/state.ts";
import { tankSetup } from "../setup.ts";
import { TankView } from "./tank-view.ts";

const BARE: Place = { column: 12, row: 19 };
const ASKEW = { x: 1.2, z: 0.62, span: 3, turn: -0.5 };
const HEAD_ON = { x: 1, z: 0.55, span: 3.8, turn: 0 };

/** Something to picture, and the state in which it stands. */
export interface Subject {
  readonly name: string;
  readonly state: TankState;
  readonly place: Place;
  /** The camera, from the top-left corner of the place. */
  readonly angle?: typeof ASKEW;
}

/** A small picture of each ordinary tank, terrain and power-up. */
export function takePortraits(renderer: Renderer): Map<string, HTMLCanvasElement> {
  const state = emptyField("standard");
  const subjects: Subject[] = [{ name: "base", state, place: BASE }];
  (["player", "player2", ...ENEMY_KINDS.filter((kind) => !isThreat(kind))] as const).forEach(
    (name, index) => {
      const place = { column: 4 + (index % 5) * 4, row: 4 + Math.floor(index / 5) * 5 };
      const tank = addSubject(state, name === "player2" ? "player" : name, place);
      const player = state.players[index];
      if (player) player.tankId = tank.id;
      subjects.push({ name, state, place });
    },
  );
  TERRAIN_NAMES.forEach((name, index) => {
    const place = { column: 4 + index * 4, row: 14 };
    for (const cell of indicesOf(place)) state.cells[cell] = Cell[name];
    subjects.push({ name, state, place });
    if (name === "sand")
      subjects.push({ name: "ice", state: { ...state, rules: { ...state.rules, ice: true } }, place });
  });
  for (const kind of POWER_UPS) {
    const powerUp = { kind, x: (BARE.column + 1) * CELL, y: (BARE.row + 1) * CELL };
    subjects.push({ name: `power-up ${kind}`, state: { ...state, powerUp }, place: BARE, angle: HEAD_ON });
  }
  return takePortraitsOf(renderer, state, subjects);
}

/** Renders each subject, by name. `field` holds all their tanks. It leaves the renderer at a portrait's size. */
export function takePortraitsOf(
  renderer: Renderer,
  field: TankState,
  subjects: readonly Subject[],
): Map<string, HTMLCanvasElement> {
  const size = { width: PORTRAIT.width, height: PORTRAIT.height };
  const view = new TankView(renderer);
  view.reset(field);
  renderer.setSize(size.width, size.height, false);

  const portraits = new Map<string, HTMLCanvasElement>();
  for (const { name, state, place, angle = ASKEW } of subjects) {
    const closeUp = { ...angle, x: place.column + angle.x, z: place.row + angle.z };
    view.draw(state, 1, { ...size, area: PORTRAIT, tilt: 1, hud: false, shake: false, calm: true, closeUp });
    portraits.set(name, copyPicture(renderer));
  }
  view.dispose();
  return portraits;
}

/** A field with only the base on it. */
export function emptyField(rules: RuleSetName, players: 2 | 4 = 2): TankState {
  const stage = { name: "", cells: Array<Cell>(GRID * GRID).fill(Cell.empty) };
  return { ...create(tankSetup({ seed: 0, stage, rules, players })), tanks: [] };
}

/** Stands a tank on the field, facing the camera. */
export function addSubject(state: TankState, kind: TankKind, place: Place): Tank {
  return Object.assign(addTank(state, kind, place, []), { dir: "down", arrivalTicks: 0, shieldTicks: 0 });
}
