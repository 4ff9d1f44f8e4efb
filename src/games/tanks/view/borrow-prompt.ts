import type { HudCanvas } from "../../../engine/render/hud-canvas.ts";
import { paintText } from "../../../engine/render/lettering.ts";
import type { FieldCamera } from "../../../engine/render/scene/camera.ts";
import type { Framing } from "../../../engine/render/view.ts";
import { lenderTo } from "../sim/borrowing.ts";
import { GRID } from "../sim/field.ts";
import { isBot } from "../sim/seats.ts";
import type { TankState } from "../sim/state.ts";
import { t } from "../words/index.ts";
import type { Layout } from "./layout.ts";
import { SEAT_LOOKS } from "./seats.ts";

/** In cells. */
const WIDTH = 25;

/** Tells the people who are out that they can come back. It lies on the frame, where it covers nothing. */
export function drawBorrowPrompt(
  canvas: HudCanvas,
  state: TankState,
  camera: FieldCamera,
  { cell }: Layout,
  framing: Framing,
): void {
  if (!state.rules.borrowsLives) return;
  const seats = state.players.flatMap((_, seat) =>
    lenderTo(state, seat) < 0 || isBot(state, seat) ? [] : seat,
  );
  const look = SEAT_LOOKS[seats[0] ?? -1];
  if (!look) return;
  const text = t.seats.borrowPrompt(seats.map(t.hud.seat).join("/"));
  canvas.update(WIDTH * cell, 1.2 * cell, text, (context) => {
    context.fillStyle = seats.length > 1 ? "#ffffff" : look.light;
    context.fillRect(0, 0, WIDTH * cell, 1.2 * cell);
    paintText(
      context,
      text,
      (WIDTH / 2) * cell,
      0.64 * cell,
      Math.min(0.72, 24 / text.length) * cell,
      "#0c0c10",
    );
  });
  const { x, y } = camera.pixelOf([GRID / 2, -0.6, GRID + 0.55]);
  canvas.show(x, y, framing);
}
