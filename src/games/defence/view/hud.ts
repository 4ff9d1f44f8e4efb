import { MathUtils, type Object3D } from "three";
import { paintIcon, paintOutlined, paintText } from "../../../engine/render/lettering.ts";
import { type Context2D, HudCanvas } from "../../../engine/render/hud-canvas.ts";
import type { Rect } from "../../../engine/render/rect.ts";
import type { Framing } from "../../../engine/render/view.ts";
import type { DefenceEvent } from "../sim/events.ts";
import type { DefenceState } from "../sim/state.ts";
import { t } from "../words/index.ts";
import { BossHud } from "./special-enemies/boss-hud.ts";

/** In letters. */
const STRIP = { width: 24, height: 2.2, margin: 0.4 };
const BANNER_TICKS = 100;

/** The size of a letter, in pixels. The font is sharpest at whole multiples of 8. */
function letterOf({ area }: Framing): number {
  const fit = Math.min(area.width / STRIP.width, Math.max(area.height, area.width * 0.6) / 34);
  return fit < 16 ? fit : 8 * Math.floor(fit / 8);
}

/** What the strip leaves for the field. */
export function fieldOf(framing: Framing): Rect {
  const { area, hud } = framing;
  const letter = letterOf(framing);
  const [top, margin] = [hud ? (STRIP.height + STRIP.margin) * letter : 0, STRIP.margin * letter];
  return {
    x: area.x + margin,
    y: area.y + top + margin,
    width: area.width - 2 * margin,
    height: area.height - top - 2 * margin,
  };
}

/** Lives, money and wave, the bosses, and a banner as each wave begins. */
export class Hud {
  private readonly strip = new HudCanvas();
  private readonly banner = new HudCanvas();
  private readonly bosses = new BossHud();
  readonly meshes: readonly Object3D[] = [this.strip.mesh, this.banner.mesh, ...this.bosses.meshes];

  reset(): void {
    this.bosses.reset();
  }

  observe(events: readonly DefenceEvent[]): void {
    this.bosses.observe(events);
  }

  /** `waveAge` is the ticks since the latest wave began, or since the outcome. */
  draw(state: DefenceState, waveAge: number, framing: Framing): void {
    this.strip.hide();
    this.banner.hide();
    this.bosses.hide();
    if (!framing.hud) return;
    const { area } = framing;
    const letter = letterOf(framing);
    const { map, endless } = state.setup;
    const wave = t.hud.wave(`${Math.max(1, state.wave)}${endless ? "" : `/${map.waves.length}`}`);
    const middle = area.x + area.width / 2;

    const content = `${state.lives} ${state.money} ${wave}`;
    this.strip.update(STRIP.width * letter, STRIP.height * letter, content, (context) =>
      paintStrip(context, state, wave, letter),
    );
    this.strip.show(middle, area.y + (STRIP.margin + STRIP.height / 2) * letter, framing);

    const underStrip = area.y + (STRIP.margin + STRIP.height + 0.15) * letter;
    const underBars = underStrip + this.bosses.drawBars(state, underStrip, letter, framing);
    const underNotice = underBars + this.bosses.drawNotice(state, underBars + 0.15 * letter, letter, framing);

    if (waveAge >= BANNER_TICKS) return;
    const words = bannerOf(state);
    this.banner.update(20 * letter, 3 * letter, words, (context) =>
      paintOutlined(context, words, 10 * letter, 1.5 * letter, 2 * letter, "#ffffff"),
    );
    const opacity = MathUtils.clamp(Math.min(waveAge / 8, (BANNER_TICKS - waveAge) / 20), 0, 1);
    this.banner.show(middle, Math.max(area.y + 6 * letter, underNotice + 1.6 * letter), framing, opacity);
  }
}

function bannerOf({ outcome, wave, setup: { endless, map } }: DefenceState): string {
  if (outcome !== "playing") return outcome === "won" ? t.hud.held : t.hud.overrun;
  return !endless && wave === map.waves.length ? t.hud.lastWave : t.hud.wave(String(wave));
}

/** A Chinese character is half as wide again. */
function lettersIn(text: string): number {
  return text.length + (text.match(/\P{ASCII}/gu)?.length ?? 0) / 2;
}

function paintStrip(context: Context2D, { lives, money }: DefenceState, wave: string, letter: number): void {
  const { width, height } = context.canvas;
  const writeFrom = (left: number, text: string, colour: string): void =>
    paintText(context, text, (left + text.length / 2) * letter, height / 2 + letter / 16, letter, colour);
  context.fillStyle = "#141926";
  context.beginPath();
  context.roundRect(0, 0, width, height, letter / 3);
  context.fill();
  paintIcon(context, "heart", 1.4 * letter, height / 2, 1.125 * letter, "#ff4a38");
  writeFrom(2.3, String(lives), "#ffffff");
  paintIcon(context, "coin", 6.1 * letter, height / 2, letter, "#ffc733");
  writeFrom(7, money < 1e5 ? String(money) : `${Math.floor(money / 1000)}K`, "#ffc733");
  paintText(
    context,
    wave,
    (STRIP.width - 0.6 - lettersIn(wave) / 2) * letter,
    height / 2 + letter / 16,
    letter,
    "#ffffff",
  );
}
