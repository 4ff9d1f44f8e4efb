import type { VNode } from "preact";
import { t } from "../../words/words.ts";
import { useApp } from "../context.ts";
import { Icon } from "../icon.tsx";

export function RecMark(): VNode | null {
  const clock = useApp().camcorder.clock.value;
  if (clock === undefined) return null;
  return (
    <p class="rec" role="timer" aria-label={t.clips.recording}>
      <Icon name="record" />
      {t.clips.rec} {clock}
    </p>
  );
}
