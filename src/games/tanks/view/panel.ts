import { TICKS_PER_SECOND } from "../../../engine/core/simulation.ts";
import { FRAME_GREY } from "../../../engine/render/colour.ts";
import { paintIcon, paintText } from "../../../engine/render/lettering.ts";
import type { Context2D } from "../../../engine/render/hud-canvas.ts";
import type { Framing } from "../../../engine/render/view.ts";
import { clockOf } from "../../../engine/replay/replay.ts";
import { fightTicksOf } from "../frontline/medals/medals.ts";
import { isBot } from "../sim/seats.ts";
import type { TankState } from "../sim/state.ts";
import { t } from "../words/index.ts";
import { paintSeatMark, SEAT_LOOKS } from "./seats.ts";

/** From above the card vanishes into the frame, which has the same grey. Over a world it is dark. */
export const PANEL_STYLES = {
  classic: { card: FRAME_GREY, ink: "#0c0c10", gone: "#6f7177" },
  dark: { card: "#12151fe6", ink: "#f2f4f8", gone: "#383d4d" },
};
export type PanelStyle = keyof typeof PANEL_STYLES;
export const PANEL_CARD = "#24262d";
const OUT = "#9a9ca3";

type Spot = readonly [x: number, y: number];

/** The middle of each thing on the panel, in cells. */
interface Arrangement {
  /** The spot that lies so far along the panel, and so far from its middle line. */
  readonly at: (along: number, aside?: number) => Spot;
  readonly firstEnemy: number;
  readonly enemyStep: number;
  readonly lives: Spot;
  readonly score: Spot;
  /** With several players, their cards take the place of the lives and the score. They end before the flag. */
  readonly lastSeat: number;
  readonly seatStep: number;
  readonly flag: Spot;
}

const UPRIGHT: Arrangement = {
  at: (along, aside = 0) => [2.5 + aside, along],
  firstEnemy: 1.3,
  enemyStep: 1.2,
  score: [2.5, 14.8],
  lives: [2.5, 18.9],
  lastSeat: 19.2,
  seatStep: 4.2,
  flag: [2.5, 23.4],
};

const FLAT: Arrangement = {
  at: (along, aside = 0) => [along, 2.5 + aside],
  firstEnemy: 1.1,
  enemyStep: 1.1,
  score: [14.3, 2.5],
  lives: [18.8, 2.5],
  lastSeat: 18.7,
  seatStep: 4.7,
  flag: [23.3, 2.5],
};

/** For two, three and four enemy icons abreast, how far apart they stand. */
const ENEMY_GAPS = new Map([
  [2, 1.3],
  [3, 1.25],
  [4, 1.1],
]);

export function panelStyleOf({ tilt, worldsInClassic }: Framing): PanelStyle {
  return tilt > 0.5 || worldsInClassic ? "dark" : "classic";
}

/** A key that changes whenever the panel must be painted again. */
export function panelContent(state: TankState): string {
  const { players, stageNumber, waves, day, withBot = false, bots = [] } = state;
  return `${enemyIcons(state)} ${players.map(({ lives, score }) => `${lives} ${score}`).join(" ")} ${stageNumber} ${waves?.number} ${day} ${withBot} ${bots.join()} ${parClockOf(state)}`;
}

/** The time left for a stage's medal, while there is any. Waves and days have no medals. */
function parClockOf(state: TankState): string {
  const left = state.plan && !state.waves && !state.day ? state.plan.parTicks - fightTicksOf(state) : 0;
  return left > 0 ? clockOf(left + TICKS_PER_SECOND - 1) : "";
}

/** Where enemies queue in a set order the panel shows the queue, so an icon goes as its tank arrives. */
function enemyIcons({ rules, enemiesToCome, enemiesLeft, boss, bossToCome }: TankState): number {
  return rules.enemiesInOrder ? enemiesToCome : enemiesLeft + (boss || bossToCome ? 1 : 0);
}

export function paintPanel(context: Context2D, state: TankState, cell: number, style: PanelStyle): void {
  const { card, ink } = PANEL_STYLES[style];
  const { width, height } = context.canvas;
  const spots = height > width ? UPRIGHT : FLAT;
  const write = (text: string | number, [x, y]: Spot, down: number, size: number, right = 0): void =>
    paintText(context, String(text), (x + right) * cell, (y + down) * cell, size * cell, ink);

  context.fillStyle = card;
  context.beginPath();
  context.roundRect(0, 0, width, height, cell * 0.4);
  context.fill();

  paintEnemies(context, state, spots, cell, style);

  const { lives, score, flag } = spots;
  const [player, partner] = state.players;
  if (partner) state.players.forEach((_, seat) => paintSeat(context, state, seat, spots, cell));
  else {
    write(t.hud.score, score, -0.9, 0.64);
    const points = String(player?.score ?? 0);
    write(points, score, 0.6, Math.min(1, 4.2 / points.length));

    write(t.hud.lives, lives, -0.9, 0.64);
    paintIcon(context, "tank", (lives[0] - 0.75) * cell, (lives[1] + 0.55) * cell, cell * 1.15, "#ffc733");
    write(player?.lives ?? 0, lives, 0.6, 1, 0.8);
  }

  const { waves, day } = state;
  write(parClockOf(state), flag, 1.85, 0.6);
  write(waves ? t.survival.panel : day ? t.daily.panel : t.hud.stage, flag, -0.9, 0.64);
  if (day) {
    write(day.slice(5), flag, 0.6, 0.8);
    return;
  }
  const number = waves?.number ?? state.stageNumber;
  const wide = number > 9 ? 0.45 : 0;
  for (const [icon, colour] of [
    ["pole", ink],
    ["flag", "#e8501e"],
  ] as const) {
    paintIcon(context, icon, (flag[0] - 0.7 - wide) * cell, (flag[1] + 0.55) * cell, cell * 1.35, colour);
  }
  write(number, flag, 0.6, 1, 0.8 + wide / 2);
}

/** An icon for each enemy, in the room that the seats leave. Where they do not fit, a number counts them. */
function paintEnemies(
  context: Context2D,
  state: TankState,
  spots: Arrangement,
  cell: number,
  style: PanelStyle,
): void {
  const { ink, gone } = PANEL_STYLES[style];
  const { at, firstEnemy, enemyStep, lastSeat, seatStep } = spots;
  const room = lastSeat - (Math.max(state.players.length, 2) - 0.5) * seatStep;
  const ranks = Math.floor((room - firstEnemy - 0.4) / enemyStep) + 1;
  const all = state.rules.enemies + (state.plan?.boss ? 1 : 0);
  const abreast = Math.max(2, Math.ceil(all / ranks));
  const gap = ENEMY_GAPS.get(abreast);
  if (gap === undefined) {
    const [x, y] = at(room / 2 + 0.1);
    paintIcon(context, "enemy", x * cell, (y - 0.75) * cell, cell * 1.15, ink);
    paintText(context, String(enemyIcons(state)), x * cell, (y + 0.8) * cell, crisp(0.9 * cell), ink);
    return;
  }
  for (let index = 0; index < all; index++) {
    const [x, y] = at(
      firstEnemy + Math.floor(index / abreast) * enemyStep,
      ((index % abreast) - (abreast - 1) / 2) * gap,
    );
    paintIcon(context, "enemy", x * cell, y * cell, cell * 0.9, index < enemyIcons(state) ? ink : gone);
  }
}

/** A dark card with one player's name, lives and score. It is dimmed once they are out. */
function paintSeat(
  context: Context2D,
  state: TankState,
  seat: number,
  { at, lastSeat, seatStep }: Arrangement,
  cell: number,
): void {
  const [x, y] = at(lastSeat - (state.players.length - 1 - seat) * seatStep);
  const [player, own] = [state.players[seat], SEAT_LOOKS[seat]];
  if (!player || !own) return;
  const { lives, score } = player;
  const [colour, ink] = lives > 0 ? [own.light, "#ffffff"] : [OUT, OUT];
  const write = (text: string, right: number, down: number, size: number, paint: string): void =>
    paintText(context, text, (x + right) * cell, (y + down) * cell, crisp(size * cell), paint);

  context.fillStyle = PANEL_CARD;
  context.beginPath();
  context.roundRect(
    Math.round((x - 2.25) * cell),
    Math.round((y - 1.9) * cell),
    Math.round(4.5 * cell),
    Math.round(3.8 * cell),
    cell * 0.25,
  );
  context.fill();
  write(isBot(state, seat) ? t.hud.bot : t.hud.seat(seat), 0.45, -1.25, 0.64, colour);
  paintSeatMark(context, own, (x - 1.5) * cell, (y - 1.28) * cell, 0.32 * cell);
  paintIcon(context, "tank", (x - 0.9) * cell, (y - 0.05) * cell, (crisp(1.12 * cell) * 9) / 8, colour);
  write(String(lives), 0.95, 0, lives > 9 ? 0.7 : 1.12, ink);
  write(String(score), 0, 1.3, Math.min(0.7, 4.4 / String(score).length), ink);
}

/** The nearest size at which a dot of the font is whole pixels, where there is one. */
export function crisp(size: number): number {
  return size < 7 ? size : 8 * Math.floor(size / 8 + 0.2);
}
