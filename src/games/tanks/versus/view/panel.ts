// The panel of a round: a card for each team at its own end, and the clock between them.
import type { Context2D } from "../../../../engine/render/hud-canvas.ts";
import { paintIcon, paintText } from "../../../../engine/render/lettering.ts";
import { isBot } from "../../sim/seats.ts";
import type { TankState } from "../../sim/state.ts";
import { COUNTDOWN_TICKS, CRUMBLE_TICK, type Round, ROUNDS_TO_WIN, winsOf } from "../../sim/versus/round.ts";
import { type Team, teamOf, TEAMS } from "../../sim/versus/teams.ts";
import { crisp, PANEL_CARD, PANEL_STYLES, type PanelStyle } from "../../view/panel.ts";
import { paintSeatMark, SEAT_LOOKS, TEAM_COLOURS } from "../../view/seats.ts";
import { t } from "../../words/index.ts";
import { words } from "../../words/versus.ts";
import { ticksPlayed, timeLeft } from "../clock.ts";

type Spot = readonly [x: number, y: number];

/** In cells. What is on a team's card is placed from the card's middle. */
interface Arrangement {
  readonly cards: readonly [Spot, Spot];
  readonly cardSize: Spot;
  readonly name: Spot;
  readonly pips: Spot;
  readonly seats: (nth: number, count: number) => Spot;
  readonly round: Spot;
  readonly clock: Spot;
}

const UPRIGHT: Arrangement = {
  cards: [
    [2.5, 21.4],
    [2.5, 4.6],
  ],
  cardSize: [4.5, 8.6],
  name: [0, -3.3],
  pips: [0, -1.8],
  seats: (nth, count) => [0, 1.6 + 2.4 * (nth - (count - 1) / 2)],
  round: [2.5, 10.6],
  clock: [2.5, 14.4],
};

const FLAT: Arrangement = {
  cards: [
    [5, 2.5],
    [21, 2.5],
  ],
  cardSize: [9.4, 4.4],
  name: [-2.3, -0.9],
  pips: [-2.3, 0.8],
  seats: (nth, count) => [2.4, 2.1 * (nth - (count - 1) / 2)],
  round: [13, 0.9],
  clock: [13, 3.6],
};

const ALARM = "#ff5a48";
const UNWON = "#4a4d57";

/** A key that changes whenever the panel must be painted again. */
export function panelContent(state: TankState, round: Round): string {
  const bots = state.players.map((_, seat) => isBot(state, seat));
  return [timeLeft(state), round.standing.round, winsOf(round), round.kills, bots].join();
}

export function paintPanel(
  context: Context2D,
  state: TankState,
  round: Round,
  cell: number,
  style: PanelStyle,
): void {
  const { width, height } = context.canvas;
  const spots = height > width ? UPRIGHT : FLAT;
  const { card, ink } = PANEL_STYLES[style];
  const played = ticksPlayed(state);
  const [[roundX, roundY], [clockX, clockY]] = [spots.round, spots.clock];

  box(context, [width / 2 / cell, height / 2 / cell], [width / cell, height / cell], cell, card);
  for (const team of TEAMS) paintTeam(context, state, round, team, spots, cell);
  paintText(context, words.hud.round, roundX * cell, roundY * cell, 0.64 * cell, ink);
  paintText(context, String(round.standing.round), roundX * cell, (roundY + 1.15) * cell, cell, ink);
  box(context, spots.clock, [4.7, 1.7], cell, PANEL_CARD);
  const colour = played >= CRUMBLE_TICK - COUNTDOWN_TICKS ? ALARM : "#ffffff";
  paintText(context, timeLeft(state), clockX * cell, (clockY + 0.05) * cell, cell, colour);
}

function paintTeam(
  context: Context2D,
  state: TankState,
  round: Round,
  team: Team,
  spots: Arrangement,
  cell: number,
): void {
  const colour = TEAM_COLOURS[team];
  const at = ([right, down]: Spot, further = 0, lower = 0): [number, number] => [
    (spots.cards[team][0] + right + further) * cell,
    (spots.cards[team][1] + down + lower) * cell,
  ];
  const [width, height] = spots.cardSize;
  box(context, spots.cards[team], spots.cardSize, cell, colour);
  box(context, spots.cards[team], [width - 0.3, height - 0.3], cell, PANEL_CARD);
  paintText(context, words.hud.teams[team], ...at(spots.name), crisp(0.85 * cell), colour);
  for (let pip = 0; pip < ROUNDS_TO_WIN; pip++)
    paintIcon(
      context,
      "star",
      ...at(spots.pips, 1.25 * (pip - 1)),
      1.1 * cell,
      pip < winsOf(round)[team] ? colour : UNWON,
    );

  const seats = [...state.players.keys()].filter((seat) => teamOf(seat) === team);
  seats.forEach((seat, nth) => {
    const [spot, look] = [spots.seats(nth, seats.length), SEAT_LOOKS[seat]];
    const name = isBot(state, seat) ? t.hud.bot : t.hud.seat(seat);
    paintText(context, name, ...at(spot, 0.5, -0.45), crisp(0.64 * cell), colour);
    if (look) paintSeatMark(context, look, ...at(spot, -1.3, -0.48), 0.3 * cell);
    paintIcon(context, "enemy", ...at(spot, -0.7, 0.5), 0.75 * cell, "#ffffff");
    paintText(context, String(round.kills[seat] ?? 0), ...at(spot, 0.7, 0.55), crisp(0.7 * cell), "#ffffff");
  });
}

function box(context: Context2D, [x, y]: Spot, [width, height]: Spot, cell: number, colour: string): void {
  const [left, top] = [Math.round((x - width / 2) * cell), Math.round((y - height / 2) * cell)];
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(left, top, Math.round(width * cell), Math.round(height * cell), 0.3 * cell);
  context.fill();
}
