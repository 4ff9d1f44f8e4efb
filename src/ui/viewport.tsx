import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "./context.ts";

/** An empty box that the style sheet places, and that the field is then fitted into. */
export function Viewport({ kind }: { kind: string }): VNode {
  const { theatre } = useApp().services;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const measure = (): void => {
      if (box.current) theatre.fitInto(box.current.getBoundingClientRect());
    };
    measure();
    // It can move as the window changes, and change alone when its style sheet arrives.
    addEventListener("resize", measure);
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, [theatre, kind]);
  return <div ref={box} class={`viewport ${kind}`} />;
}
