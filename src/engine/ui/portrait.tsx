import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PORTRAIT } from "../render/portrait.ts";
import type { Renderer } from "../render/renderer.ts";
import { useUi } from "./context.ts";

type Portraits = ReadonlyMap<string, HTMLCanvasElement>;
/** Takes the wanted portrait, and with it those that are likely to be wanted next. */
export type TakePortraits = (renderer: Renderer, wanted: string) => Portraits;

const taken = new Map<TakePortraits, Portraits>();

/** A picture of something as its game draws it. */
export function Portrait({ name, label, take }: { name: string; label: string; take: TakePortraits }): VNode {
  const { display } = useUi();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const known = taken.get(take);
    if (!known?.has(name)) {
      const more = display.takePictures((renderer) => take(renderer, name));
      taken.set(take, new Map([...(known ?? []), ...(more ?? [])]));
    }
    const portrait = taken.get(take)?.get(name);
    if (portrait) canvas.current?.getContext("2d")?.drawImage(portrait, 0, 0);
  }, [display, name, take]);
  return (
    <canvas
      ref={canvas}
      class="portrait"
      width={PORTRAIT.width}
      height={PORTRAIT.height}
      role="img"
      aria-label={label}
    />
  );
}
