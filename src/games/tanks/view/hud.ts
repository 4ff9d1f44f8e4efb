import { MathUtils, type Object3D } from "three";
import type { FieldCamera } from "../../../engine/render/scene/camera.ts";
import { paintBanner, paintText } from "../../../engine/render/lettering.ts";
import { HudCanvas } from "../../../engine/render/hud-canvas.ts";
import type { Framing } from "../../../engine/render/view.ts";
import { GRID } from "../sim/field.ts";
import type { TankState } from "../sim/state.ts";
import { byTeam, type Team } from "../sim/versus/teams.ts";
import { t } from "../words/index.ts";
import { drawBorrowPrompt } from "./borrow-prompt.ts";
import type { Layout } from "./layout.ts";
import { OutNotice } from "./out-notice.ts";
import { paintPanel, panelContent, panelStyleOf } from "./panel.ts";

const BANNER_COLOURS = { won: "#ffd23d", lost: "#ff3f2a" };

/** The panel, the warning under the base, and the words that rise at the end. */
export class Hud {
  readonly panel = new HudCanvas();
  /** By the team whose base it is at. */
  private readonly warnings = byTeam(() => new HudCanvas());
  readonly banner = new HudCanvas();
  private readonly prompt = new HudCanvas();
  readonly outNotice = new OutNotice();
  /** Painted by a part that loads on demand. */
  readonly boss = { bar: new HudCanvas(), notice: new HudCanvas() };
  readonly canvases = [
    this.panel,
    this.boss.bar,
    this.boss.notice,
    this.prompt,
    ...this.warnings,
    this.outNotice.canvas,
    this.banner,
  ];
  readonly meshes: readonly Object3D[] = this.canvases.map(({ mesh }) => mesh);

  hide(): void {
    this.canvases.forEach((canvas) => canvas.hide());
  }

  drawPanel(state: TankState, { panel, cell }: Layout, framing: Framing): void {
    const style = panelStyleOf(framing);
    this.panel.update(panel.width, panel.height, style + panelContent(state), (context) =>
      paintPanel(context, state, cell, style),
    );
    this.panel.show(panel.x + panel.width / 2, panel.y + panel.height / 2, framing);
  }

  /** On the frame, where it covers nothing of the field. */
  drawWarning(
    ticksLeft: number,
    camera: FieldCamera,
    { cell }: Layout,
    framing: Framing,
    text = t.hud.baseUnderFire,
    team: Team = 0,
  ): void {
    if (ticksLeft === 0) return;
    const warning = this.warnings[team];
    const width = Math.max(12, Math.ceil(0.7 * text.length)) * cell;
    warning.update(width, cell, text, (context) => {
      context.fillStyle = "#d41f12";
      context.fillRect(0, 0, width, cell);
      paintText(context, text, width / 2, cell * 0.56, cell * 0.64, "#ffffff");
    });
    const { x, y } = camera.pixelOf(team === 0 ? [GRID / 2, -0.6, GRID + 0.5] : [GRID / 2, 2.2, -0.5]);
    warning.show(x, y, framing, Math.min(1, ticksLeft / 10));
  }

  drawPrompt(state: TankState, camera: FieldCamera, layout: Layout, framing: Framing): void {
    drawBorrowPrompt(this.prompt, state, camera, layout, framing);
  }

  drawBanner({ ending, outcome }: TankState, blend: number, { field, cell }: Layout, framing: Framing): void {
    if (!ending || outcome !== "playing") return;
    // The director's shot is of the last blast, which these words would cover.
    if (ending.outcome === "won" && framing.closeUp?.eye) return;
    const [text, colour] = [t.hud[ending.outcome], BANNER_COLOURS[ending.outcome]];
    this.banner.update(14 * cell, 6 * cell, ending.outcome, (context) =>
      paintBanner(context, text, 2 * cell, colour),
    );
    const share = 1 - (ending.ticksLeft - blend) / ending.ticks;
    const rise = 1 - (1 - Math.min(1, share / 0.75)) ** 2;
    const y = field.y + field.height * MathUtils.lerp(ending.outcome === "lost" ? 0.95 : 0.58, 0.48, rise);
    this.banner.show(field.x + field.width / 2, y, framing, MathUtils.smoothstep(share, 0.05, 0.25));
  }
}
