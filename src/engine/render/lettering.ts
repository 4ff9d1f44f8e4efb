import icons from "../../../assets/icons.json";
import type { Context2D } from "./hud-canvas.ts";

export const FONT_FAMILY = '"Press Start 2P", "Hanzi Large"';

export interface DotShape {
  readonly path: string;
  readonly width: number;
  readonly height: number;
}

export type IconName = keyof typeof icons;

const outlines = new Map<IconName, Path2D>();

/** An icon's filled dots as SVG path data, and its size in dots. */
export function iconShape(name: IconName): DotShape {
  return shapeOfDots(icons[name]);
}

/** A `#` is a dot. */
export function shapeOfDots(rows: readonly string[]): DotShape {
  const dots = rows.flatMap((row, y) => [...row.matchAll(/#/g)].map(({ index }) => `M${index} ${y}h1v1h-1z`));
  return { path: dots.join(""), width: rows[0]?.length ?? 0, height: rows.length };
}

/** Paints an icon with its middle at a point, as near to `size` wide as whole pixels allow. */
export function paintIcon(
  context: Context2D,
  name: IconName,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  const [width, height] = [icons[name][0]?.length ?? 0, icons[name].length];
  const outline = outlines.get(name) ?? new Path2D(iconShape(name).path);
  outlines.set(name, outline);
  const dot = snap(size / width);
  const left = Math.round(x - (width * dot) / 2);
  const top = Math.round(y - (height * dot) / 2);
  context.fillStyle = colour;
  context.save();
  context.transform(dot, 0, 0, dot, left, top);
  context.fill(outline);
  context.restore();
}

/** Writes one line with its middle at a point. The font is 8 dots square. */
export function paintText(
  context: Context2D,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  const height = 8 * snap(size / 8);
  context.font = `${height}px ${FONT_FAMILY}`;
  context.fillStyle = colour;
  context.fillText(
    text,
    Math.round(x - context.measureText(text).width / 2 + height / 16),
    Math.round(y + height / 2),
  );
}

/** The same, with a black edge and a drop shadow, for words that stand over the field. */
export function paintOutlined(
  context: Context2D,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  const edge = Math.max(1, Math.round(size / 12));
  for (const right of [-1, 0, 1]) {
    for (const down of [-1, 0, 1, 2])
      paintText(context, text, x + right * edge, y + down * edge, size, "#000000");
  }
  paintText(context, text, x, y, size, colour);
}

/** Outlined lines that fill the canvas. Without the dark ground, thin strokes are lost over brick. */
export function paintBanner(context: Context2D, text: string, size: number, colour: string): void {
  const { width, height } = context.canvas;
  context.fillStyle = "#05070cc0";
  context.fillRect(0, 0, width, height);
  text.split("\n").forEach((line, index, lines) => {
    const fromMiddle = index - (lines.length - 1) / 2;
    paintOutlined(context, line, width / 2, height / 2 + fromMiddle * 1.15 * size, size, colour);
  });
}

/** Whole pixels to a dot are sharpest, but below two the steps between them are too coarse. */
function snap(dot: number): number {
  return dot < 2 ? dot : Math.floor(dot + 0.2);
}
