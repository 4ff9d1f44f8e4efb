import { MathUtils, type Object3D } from "three";
import { type Context2D, HudCanvas } from "../../../../engine/render/hud-canvas.ts";
import { paintOutlined, paintText } from "../../../../engine/render/lettering.ts";
import type { Rect } from "../../../../engine/render/rect.ts";
import type { Framing } from "../../../../engine/render/view.ts";
import type { DefenceEvent, EnemyEvent } from "../../sim/events.ts";
import { isBoss, laterPhasesOf } from "../../sim/special-enemies/bosses.ts";
import { traitsOf } from "../../sim/special-enemies/table.ts";
import type { DefenceState, Enemy } from "../../sim/state.ts";
import { t } from "../../words/index.ts";

/** In letters. */
const BAR = { width: 24, height: 1.3, name: 8.6 };
const WARNING_HEIGHT = 2.1;
/** The bosses nearest to the base get them. The others have their own small bars. */
const MOST_BARS = 2;
const NOTICE_TICKS = 130;
const [RED, YELLOW, WHITE, BACK] = ["#ff4a38", "#ffd23d", "#ffffff", "#141926"];

type Lines = readonly [heading: string, detail: string];

/** The bosses' names and health, and a notice as one arrives or changes. */
export class BossHud {
  private readonly bars = new HudCanvas();
  private readonly notice = new HudCanvas();
  readonly meshes: readonly Object3D[] = [this.bars.mesh, this.notice.mesh];
  private news: EnemyEvent | undefined;

  reset(): void {
    this.news = undefined;
  }

  observe(events: readonly DefenceEvent[]): void {
    for (const event of events)
      if ((event.type === "entered" || event.type === "phaseBegan") && isBoss(event.kind)) this.news = event;
  }

  hide(): void {
    this.bars.hide();
    this.notice.hide();
  }

  /** They hang from `top`, in pixels. Returns their height. */
  drawBars(state: DefenceState, top: number, letter: number, framing: Framing): number {
    const bosses = barredBossesOf(state);
    if (bosses.length === 0) return 0;
    const row = Math.round(BAR.height * letter);
    const content = bosses.map(({ kind, hp, fullHp }) => `${nameOf(kind)} ${Math.ceil((400 * hp) / fullHp)}`);
    const width = Math.round(BAR.width * letter);
    // Side by side where there is room, so that they cover less of the field.
    const columns = width * bosses.length <= framing.area.width ? bosses.length : 1;
    const height = (row * bosses.length) / columns;
    this.bars.update(width * columns, height, content.join(), (context) =>
      bosses.forEach((boss, index) => {
        const [x, y] = columns > 1 ? [index * width, 0] : [0, index * row];
        paintBar(context, boss, { x, y, width, height: row }, letter);
      }),
    );
    this.bars.show(framing.area.x + framing.area.width / 2, top + height / 2, framing);
    return height;
  }

  /** Returns the height that it takes, which is less while it fades. */
  drawNotice(state: DefenceState, top: number, letter: number, framing: Framing): number {
    const { news } = this;
    // The director's shot is of the boss itself, which these words would cover.
    if (!news || state.outcome !== "playing" || framing.closeUp?.eye) return 0;
    const age = state.tick - news.tick;
    const opacity = MathUtils.clamp(Math.min((age + 1) / 8, (NOTICE_TICKS - age) / 20), 0, 1);
    if (opacity === 0) return 0;
    const lines = linesOf(state, news);
    const isWarning = news.type === "entered";
    const height = (isWarning ? WARNING_HEIGHT : BAR.height) * letter;
    this.notice.update(BAR.width * letter, height, lines.join(), (context) =>
      (isWarning ? paintWarning : paintPhase)(context, lines, letter),
    );
    const middle = framing.area.x + framing.area.width / 2;
    this.notice.show(middle, top + height / 2, framing, opacity);
    return height * opacity;
  }
}

/** In order of arrival, so that two bars do not change places. */
export function barredBossesOf({ enemies, outcome }: DefenceState): Enemy[] {
  if (outcome !== "playing") return [];
  return enemies
    .filter(({ kind }) => isBoss(kind))
    .sort((one, other) => one.left - other.left)
    .slice(0, MOST_BARS)
    .sort((one, other) => one.id - other.id);
}

/** A phase is named for what it brings. */
export function linesOf({ setup: { rules } }: DefenceState, news: EnemyEvent): Lines {
  const words = t.bossNews;
  if (news.type !== "phaseBegan") return [words.warning, nameOf(news.kind)];
  const [before, now] = [traitsOf(rules, news.kind, news.phase - 1), traitsOf(rules, news.kind, news.phase)];
  const changes = [
    before.flies && !now.flies && words.lands,
    now.shields && words.shields,
    now.launches && words.launches,
    now.speed > 1.5 * before.speed && words.charges,
    now.jams && words.jams,
    now.adapts && words.adapts,
  ];
  return [words.phase(news.phase + 1), changes.filter(Boolean).slice(0, 2).join(" + ")];
}

function nameOf(kind: Enemy["kind"]): string {
  return t.defence.enemies[kind][0].toUpperCase();
}

function paintBar(context: Context2D, boss: Enemy, { x, y, width, height }: Rect, letter: number): void {
  const unit = Math.max(1, Math.round(letter / 8));
  const left = Math.round(BAR.name * letter);
  const length = width - left - 3 * unit;
  const block = (colour: string, from: number, across: number, inset: number): void => {
    context.fillStyle = colour;
    context.fillRect(x + Math.round(from), y + inset, Math.round(across), height - 2 * inset);
  };
  block(BACK, 0, width, 0);
  paintText(context, nameOf(boss.kind), x + left / 2, y + 0.54 * height, 0.75 * letter, WHITE);
  block("#3a1414", left, length, 2 * unit);
  block(RED, left, Math.max(1, (length * boss.hp) / boss.fullHp), 2 * unit);
  for (const { atPercent } of laterPhasesOf(boss.kind)) {
    const at = left + (length * atPercent) / 100;
    block(BACK, at - 2 * unit, 4 * unit, 0);
    block(100 * boss.hp > boss.fullHp * atPercent ? WHITE : "#6b7080", at - unit, 2 * unit, unit);
  }
}

/** One line between two bands of hazard stripes, since towers may be under it. */
function paintWarning(context: Context2D, [heading, name]: Lines, letter: number): void {
  const { width, height } = context.canvas;
  const band = Math.round(letter / 4);
  context.fillStyle = "#1a0505b8";
  context.fillRect(0, 0, width, height);
  context.fillStyle = RED;
  for (let x = 0; x < width; x += letter)
    for (const y of [0, height - band]) context.fillRect(x, y, letter / 2, band);
  paintOutlined(context, heading, 0.25 * width, 0.52 * height, letter, YELLOW);
  paintOutlined(context, name, 0.7 * width, 0.52 * height, letter, WHITE);
}

/** One low line, since the boss may be just under it. */
function paintPhase(context: Context2D, lines: Lines, letter: number): void {
  const { width, height } = context.canvas;
  context.fillStyle = YELLOW;
  context.fillRect(0, 0, width, height);
  paintText(context, lines.join("  "), width / 2, 0.54 * height, 0.75 * letter, BACK);
}
