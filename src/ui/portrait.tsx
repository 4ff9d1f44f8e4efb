import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PORTRAIT_PIXELS, type PortraitName, takePortraits } from "../tanks/view/portraits.ts";
import { useApp } from "./context.ts";

let portraits: Map<PortraitName, HTMLCanvasElement> | undefined;

/** A picture of a tank or a terrain, as the game draws it. */
export function Portrait({ name }: { name: PortraitName }): VNode {
  const { theatre } = useApp().services;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    portraits ??= theatre.borrowRenderer(takePortraits);
    const portrait = portraits.get(name);
    if (portrait) canvas.current?.getContext("2d")?.drawImage(portrait, 0, 0);
  }, [theatre, name]);
  return (
    <canvas
      ref={canvas}
      class="portrait"
      width={PORTRAIT_PIXELS}
      height={PORTRAIT_PIXELS}
      role="img"
      aria-label={name}
    />
  );
}
