import { FRAME_GREY } from "../../render/colour.ts";
import { paintIcon, paintText } from "../../render/lettering.ts";
import type { Pen } from "../../render/plate.ts";
import type { TankState } from "../sim/state.ts";

const INK = "#0c0c10";
const GONE = "#6f7177";

type Spot = readonly [x: number, y: number];

/** The middle of each thing on the panel, in cells. */
interface Arrangement {
  readonly enemy: (index: number) => Spot;
  readonly lives: Spot;
  readonly score: Spot;
  readonly flag: Spot;
}

const UPRIGHT: Arrangement = {
  enemy: (index) => [1.85 + (index % 2) * 1.3, 1.3 + (index >> 1) * 1.2],
  score: [2.5, 14.8],
  lives: [2.5, 18.9],
  flag: [2.5, 23.4],
};

const FLAT: Arrangement = {
  enemy: (index) => [1.2 + (index >> 1) * 1.15, 1.85 + (index % 2) * 1.3],
  score: [14.8, 2.5],
  lives: [19.4, 2.5],
  flag: [23.8, 2.5],
};

/** Stands for all that the panel shows. */
export function panelContent({ enemiesLeft, players, stageNumber }: TankState): string {
  return `${enemiesLeft} ${players[0]?.lives ?? 0} ${players[0]?.score ?? 0} ${stageNumber}`;
}

export function paintPanel(pen: Pen, state: TankState, cell: number): void {
  const { width, height } = pen.canvas;
  const spots = height > width ? UPRIGHT : FLAT;
  const write = (text: string | number, [x, y]: Spot, down: number, size: number, right = 0): void =>
    paintText(pen, String(text), (x + right) * cell, (y + down) * cell, size * cell, INK);

  // From above the card vanishes into the frame, which has the same grey.
  pen.fillStyle = FRAME_GREY;
  pen.beginPath();
  pen.roundRect(0, 0, width, height, cell * 0.4);
  pen.fill();

  for (let index = 0; index < state.rules.enemies; index++) {
    const [x, y] = spots.enemy(index);
    paintIcon(pen, "enemy", x * cell, y * cell, cell * 0.9, index < state.enemiesLeft ? INK : GONE);
  }

  const { lives, score, flag } = spots;
  const [player] = state.players;
  write("SCORE", score, -0.9, 0.64);
  const points = String(player?.score ?? 0);
  write(points, score, 0.6, Math.min(1, 4.2 / points.length));

  write("LIVES", lives, -0.9, 0.64);
  paintIcon(pen, "tank", (lives[0] - 0.75) * cell, (lives[1] + 0.55) * cell, cell * 1.15, "#ffc733");
  write(player?.lives ?? 0, lives, 0.6, 1, 0.8);

  write("STAGE", flag, -0.9, 0.64);
  const wide = state.stageNumber > 9 ? 0.45 : 0;
  for (const [icon, colour] of [
    ["pole", INK],
    ["flag", "#e8501e"],
  ] as const) {
    paintIcon(pen, icon, (flag[0] - 0.7 - wide) * cell, (flag[1] + 0.55) * cell, cell * 1.35, colour);
  }
  write(state.stageNumber, flag, 0.6, 1, 0.8 + wide / 2);
}
