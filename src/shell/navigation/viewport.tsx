import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useUi } from "../../engine/ui/context.ts";

/** The rows of the window's grid that come and go. */
const PASSING_ROWS = ["bar", "notices", "foot"];

/** An empty box that the style sheet places, and that the field is then fitted into. */
export function Viewport({ kind }: { kind: string }): VNode {
  const { display } = useUi();
  const box = useRef<HTMLDivElement>(null);
  const rows = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const measure = (): void => {
      const heights = Array.from(rows.current?.children ?? [], (row) => row.getBoundingClientRect().height);
      const barsHeight = heights.reduce((sum, height) => sum + height, 0);
      if (box.current) display.fitInto(box.current.getBoundingClientRect(), barsHeight);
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
  }, [display, kind]);
  return (
    <>
      <div ref={rows} class="row-gauges">
        {PASSING_ROWS.map((gridArea) => (
          <div key={gridArea} style={{ gridArea }} />
        ))}
      </div>
      <div ref={box} class={`viewport ${kind}`} />
    </>
  );
}
