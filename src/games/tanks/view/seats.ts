import { type Rgb, rgb } from "../../../engine/render/colour.ts";
import { Shape, type Sprites } from "../../../engine/render/effects/sprites.ts";
import type { Context2D } from "../../../engine/render/hud-canvas.ts";
import type { TankState } from "../sim/state.ts";

/** How a seat is told from the others: by colour, and by a mark for those who cannot go by that. */
export interface SeatLook {
  readonly colour: string;
  /** The same or paler, for words on a dark ground and under dark words. */
  readonly light: string;
  readonly mark: "circle" | "triangle" | "square" | "diamond";
}

/** None is silver, as enemies are, or red, as those with a power-up flash. The mint is far from the grass's green. */
export const SEAT_LOOKS: readonly SeatLook[] = [
  { colour: "#ffc733", light: "#ffc733", mark: "circle" },
  { colour: "#1fb4ff", light: "#1fb4ff", mark: "triangle" },
  { colour: "#22ff99", light: "#22ff99", mark: "square" },
  { colour: "#8a30ff", light: "#bd8cff", mark: "diamond" },
];

/** In versus a team has the colour of its first seat. */
export const TEAM_COLOURS = ["#ffc733", "#1fb4ff"] as const;

const COLOURS = SEAT_LOOKS.map(({ colour }) => rgb(colour));
const OUTLINE = rgb("#0c0c10");
/** Each mark's sprite, its `detail`, and the size at which it looks as large as the others. */
const SPRITES = {
  circle: { shape: Shape.disc, detail: 0.12, size: 1 },
  triangle: { shape: Shape.polygon, detail: 3, size: 1.3 },
  square: { shape: Shape.bar, detail: 0, size: 0.82 },
  diamond: { shape: Shape.polygon, detail: 4, size: 1.2 },
};
const CORNERS = {
  triangle: [[0, -1.1], [1.1, 0.9], [-1.1, 0.9]],
  square: [[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]],
  diamond: [[0, -1.2], [1.2, 0], [0, 1.2], [-1.2, 0]],
} as const; // prettier-ignore

/** -1 for an enemy. */
export function seatOf({ players }: TankState, tank: number): number {
  for (let seat = 0; seat < players.length; seat++) if (players[seat]?.tankId === tank) return seat;
  return -1;
}

/** In a crowd of three or four, a ring on the ground tells the players from enemies of a like colour. */
export function drawSeatRing(ground: Sprites, seat: number, x: number, z: number): void {
  const colour = COLOURS[seat];
  if (colour) ground.at(Shape.ring, x, 0.03, z).size(1.5, undefined, 0.2).paint(colour);
}

/** Floats over the tank. */
export function drawSeatMark(
  air: Sprites,
  seat: number,
  x: number,
  y: number,
  z: number,
  team?: number,
): void {
  const [look, colour] = [SEAT_LOOKS[seat], COLOURS[team ?? seat]];
  if (!look || !colour) return;
  const { shape, detail, size } = SPRITES[look.mark];
  const draw = (half: number, paint: Rgb): void =>
    air
      .at(shape, x, y, z)
      .size(half * size, half * size, detail)
      .paint(paint);
  draw(0.42, OUTLINE);
  draw(0.28, colour);
}

/** The same on the panel, in the fill that the context has. */
export function paintSeatMark(
  context: Context2D,
  { mark }: SeatLook,
  x: number,
  y: number,
  half: number,
): void {
  context.beginPath();
  if (mark === "circle") context.arc(x, y, half, 0, 2 * Math.PI);
  else for (const [right, down] of CORNERS[mark]) context.lineTo(x + right * half, y + down * half);
  context.fill();
}
