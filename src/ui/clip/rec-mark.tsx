import type { VNode } from "preact";
import { useApp } from "../context.ts";
import { Icon } from "../icon.tsx";

export function RecMark(): VNode | null {
  const clock = useApp().camcorder.clock.value;
  if (clock === undefined) return null;
  return (
    <p class="rec" role="timer" aria-label="Recording">
      <Icon name="record" />
      REC {clock}
    </p>
  );
}
