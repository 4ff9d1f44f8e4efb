import { MathUtils } from "three";
import type { Context2D } from "../../../../engine/render/hud-canvas.ts";
import { paintOutlined, paintText } from "../../../../engine/render/lettering.ts";
import type { Framing } from "../../../../engine/render/view.ts";
import { type Boss, openSidesOf } from "../../sim/bosses/boss.ts";
import { ARRIVAL_TICKS, EXPLOSION_TICKS, LANDING_TICK } from "../../sim/bosses/run-boss.ts";
import { BOSSES } from "../../sim/bosses/table.ts";
import type { TankState } from "../../sim/state.ts";
import type { Hud } from "../../view/hud.ts";
import type { Layout } from "../../view/layout.ts";
import type { ViewPart } from "../../view/view-part.ts";
import { t } from "../../words/index.ts";

/** In cells. The bar lies on the frame, where it covers nothing of the field. */
const BAR = { width: 26, height: 1, name: 8 };
const [RED, BLUE, YELLOW, BLACK] = ["#ff3f2a", "#2df5e0", "#ffd23d", "#0b0c12"];
/** The health that a hit took stays lit for this long. */
const LOSS_TICKS = 24;

/** A boss's name and health, the warning of its coming, and the call to stop a siege. */
export class BossHud implements ViewPart {
  private hpBefore = 0;
  private lossTicks = 0;

  reset({ boss }: TankState): void {
    [this.hpBefore, this.lossTicks] = [boss?.hp ?? 0, 0];
  }

  observe({ boss }: TankState, events: readonly { type: string }[]): void {
    if (events.some(({ type }) => type === "bossDamaged")) this.lossTicks = LOSS_TICKS;
    else if (--this.lossTicks <= 0) this.hpBefore = boss?.hp ?? 0;
  }

  drawHud({ boss, ending }: TankState, hud: Hud, layout: Layout, framing: Framing): void {
    if (!boss || ending) return;
    const { bar, notice } = hud.boss;
    const { field, cell } = layout;
    const { kind, doing, doingTicks: ticks } = boss;
    const middle = field.x + field.width / 2;
    const name = t.bosses.names[kind];

    const hp = doing === "arriving" ? Math.floor(boss.hp * Math.min(ticks / LANDING_TICK, 1)) : boss.hp;
    const before = doing === "arriving" ? 0 : this.hpBefore;
    const isOpen = openSidesOf(boss).length > 0;
    const width = Math.min(BAR.width * cell, field.width);
    bar.update(
      width,
      Math.max(BAR.height * cell, 12),
      `${name} ${hp} ${before} ${boss.fullHp} ${isOpen}`,
      (context) => paintBar(context, boss, hp, before, isOpen ? BLUE : "#ffffff"),
    );
    const opacity = doing === "exploding" ? Math.min(1, (EXPLOSION_TICKS - ticks) / 30) : 1;
    bar.show(middle, Math.max(field.y + (framing.closeUp ? cell : cell / 2), 6), framing, opacity);

    // The director's shot is of the boss itself, which these words would cover.
    if (doing === "arriving" && !framing.closeUp?.eye) {
      notice.update(width, 4 * cell, `${t.bosses.warning} ${name}`, (context) => paintWarning(context, name));
      const fade = Math.min(ticks, ARRIVAL_TICKS - 20 - ticks) / 12;
      notice.show(middle, field.y + 0.58 * field.height, framing, MathUtils.clamp(fade, 0, 1));
    } else if (doing === "siege") {
      notice.update(18 * cell, cell, t.bosses.siege, (context) => {
        context.fillStyle = "#d41f12";
        context.fillRect(0, 0, 18 * cell, cell);
        paintText(context, t.bosses.siege, 9 * cell, 0.56 * cell, 0.64 * cell, "#ffffff");
      });
      notice.show(middle, field.y + field.height - cell / 2, framing);
    }
  }
}

function paintBar(
  context: Context2D,
  { kind, fullHp }: Boss,
  hp: number,
  before: number,
  edge: string,
): void {
  const { width, height } = context.canvas;
  const unit = Math.max(1, Math.round(height / 12));
  const left = Math.round((BAR.name * width) / BAR.width);
  const length = width - left - 4 * unit;
  const block = (colour: string, from: number, across: number, inset: number): void => {
    context.fillStyle = colour;
    context.fillRect(Math.round(from), inset, Math.round(across), height - 2 * inset);
  };
  block(BLACK, 0, width, 0);
  paintText(context, t.bosses.names[kind], left / 2, 0.54 * height, 0.66 * height, "#ffffff");
  block(edge, left - unit, length + 2 * unit, 2 * unit);
  block("#3a1414", left, length, 3 * unit);
  block(YELLOW, left, (length * before) / fullHp, 3 * unit);
  block(RED, left, (length * hp) / fullHp, 3 * unit);
  const { length: phases } = BOSSES[kind].phases;
  for (let mark = 1; mark < phases; mark++) {
    block(BLACK, left + (length * mark) / phases - 2 * unit, 4 * unit, 0);
    block(edge, left + (length * mark) / phases - unit, 2 * unit, unit);
  }
}

/** Between two bands of hazard stripes. */
function paintWarning(context: Context2D, name: string): void {
  const { width, height } = context.canvas;
  const band = Math.round(height / 10);
  context.fillStyle = "#1a0505b8";
  context.fillRect(0, 0, width, height);
  context.fillStyle = RED;
  for (let x = 0; x < width; x += 4 * band)
    for (const y of [0, height - band]) context.fillRect(x + (y && 2 * band), y, 2 * band, band);
  paintOutlined(context, t.bosses.warning, width / 2, 0.37 * height, 0.34 * height, YELLOW);
  paintOutlined(context, name, width / 2, 0.72 * height, 0.22 * height, "#ffffff");
}
