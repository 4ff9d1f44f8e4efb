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
    const stop = effect(() => controls.field.showCursor(controls.cursor));
    return () => {
      stop();
      controls.field.showCursor(undefined);
    };
  }, [controls, rebuilds]);
  return (
    <div
      class={`field${controls.aim ? " aiming" : controls.hovered.value === undefined ? "" : " over-slot"}`}
      onPointerDown={({ pointerType }) => (finger.current = pointerType === "touch")}
      onPointerMove={({ pointerType, x, y }) =>
        controls.hover(pointerType === "touch" ? undefined : { x, y })
      }
      onPointerLeave={() => controls.hover(undefined)}
      onClick={({ x, y }) => controls.press({ x, y }, finger.current)}
      onContextMenu={(event) => {
        event.preventDefault();
        // In a room it would mark the place too.
        if (controls.mode.value || controls.selected.value !== undefined) event.stopPropagation();
        if (controls.mode.value) controls.cancel();
        else controls.select(undefined);
      }}
    >
      <p role="status">{controls.message.value && <span>{controls.message.value}</span>}</p>
    </div>
  );
}
