import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useUi } from "../../../engine/ui/context.ts";
import type { DefenceRun } from "../play/defence-run.ts";

/** Takes the mouse and fingers over the field. */
export function Field({ run: { controls } }: { run: DefenceRun }): VNode {
  const finger = useRef(false);
  const rebuilds = useUi().display.canvas.rebuilds.value;
  useLayoutEffect(() => {
    const stop = effect(() => controls.showCursor(true));
    return () => {
      stop();
      controls.showCursor(false);
    };
  }, [controls, rebuilds]);
  return (
    <div
      class={controls.hovered.value === undefined ? "field" : "field over-slot"}
      onPointerDown={({ pointerType }) => (finger.current = pointerType === "touch")}
      onPointerMove={({ pointerType, x, y }) =>
        controls.hover(pointerType === "touch" ? undefined : { x, y })
      }
      onPointerLeave={() => controls.hover(undefined)}
      onClick={({ x, y }) => controls.press({ x, y }, finger.current)}
      onContextMenu={(event) => {
        event.preventDefault();
        // In a room it would mark the place too.
        if (controls.selected.value !== undefined) event.stopPropagation();
        controls.select(undefined);
      }}
    >
      <p role="status">{controls.message.value && <span>{controls.message.value}</span>}</p>
    </div>
  );
}
