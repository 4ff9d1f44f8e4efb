import { MathUtils } from "three";
import type { FieldCamera } from "../../../engine/render/scene/camera.ts";
import { paintBanner } from "../../../engine/render/lettering.ts";
import { HudCanvas } from "../../../engine/render/hud-canvas.ts";
import type { Framing } from "../../../engine/render/view.ts";
import { lenderTo } from "../sim/borrowing.ts";
import { OUT_NOTICE_TICKS } from "../sim/ending.ts";
import type { TankEvent } from "../sim/events.ts";
import { GRID } from "../sim/field.ts";
import { isBot } from "../sim/seats.ts";
import type { TankState } from "../sim/state.ts";
import { t } from "../words/index.ts";
import type { Layout } from "./layout.ts";
import { SEAT_LOOKS } from "./seats.ts";

const SLIDE_TICKS = 48;
/** In cells from the player's side of the field. */
const [FROM, TO] = [1, 7];

/** The small GAME OVER that slides in from the side of a player who is out while others play on. */
export class OutNotice {
  readonly canvas = new HudCanvas();
  private seat = 0;
  private ageTicks = Infinity;

  reset(): void {
    this.ageTicks = Infinity;
  }

  observe(events: readonly TankEvent[]): void {
    this.ageTicks++;
    for (const event of events) if (event.type === "playerOut") [this.seat, this.ageTicks] = [event.seat, 0];
  }

  draw(
    state: TankState,
    blend: number,
    camera: FieldCamera,
    { cell, field }: Layout,
    framing: Framing,
  ): void {
    const age = this.ageTicks + blend;
    if (age >= OUT_NOTICE_TICKS || state.ending?.outcome === "lost") return;
    // Their game is not over if they can borrow a life, or have.
    if (state.players[this.seat]?.lives !== 0 || lenderTo(state, this.seat) >= 0) return;
    // Among more than two, the side no longer says who it is.
    const look = state.players.length > 2 ? SEAT_LOOKS[this.seat] : undefined;
    const text = look ? t.seats.out(isBot(state, this.seat) ? t.hud.bot : t.hud.seat(this.seat)) : t.hud.lost;
    this.canvas.update(6.5 * cell, 3 * cell, `${text} ${this.seat}`, (context) =>
      paintBanner(context, text, cell, look?.light ?? "#ff3f2a"),
    );
    const slid = TO - (framing.calm ? 0 : (TO - FROM) * (1 - Math.min(1, age / SLIDE_TICKS)) ** 2);
    const { x, y } = camera.pixelOf([this.seat % 2 === 0 ? slid : GRID - slid, 0.5, GRID - 1.4]);
    // A close-up may not take in the bottom of the field.
    const left = MathUtils.clamp(x, field.x + 2 * cell, field.x + field.width - 2 * cell);
    const top = Math.min(y, field.y + field.height - 2 * cell);
    this.canvas.show(left, top, framing, Math.min(1, age / 12, (OUT_NOTICE_TICKS - age) / 20));
  }
}
