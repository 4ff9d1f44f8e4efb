import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DefenceRun } from "../../app/defence/run.ts";
import { useApp } from "../context.ts";

/** Takes the mouse and fingers over the field. */
export function Field({ run: { desk } }: { run: DefenceRun }): VNode {
  const finger = useRef(false);
  const rebuilds = useApp().services.theatre.rebuilds.value;
  useLayoutEffect(() => {
    const stop = effect(() => desk.showCursor(true));
    return () => {
      stop();
      desk.showCursor(false);
    };
  }, [desk, rebuilds]);
  return (
    <div
      class={desk.hovered.value === undefined ? "field" : "field over-slot"}
      onPointerDown={({ pointerType }) => (finger.current = pointerType === "touch")}
      onPointerMove={({ pointerType, x, y }) => desk.hover(pointerType === "touch" ? undefined : { x, y })}
      onPointerLeave={() => desk.hover(undefined)}
      onClick={({ x, y }) => desk.press({ x, y }, finger.current)}
      onContextMenu={(event) => {
        event.preventDefault();
        desk.select(undefined);
      }}
    >
      <p role="status">{desk.message.value && <span>{desk.message.value}</span>}</p>
    </div>
  );
}
