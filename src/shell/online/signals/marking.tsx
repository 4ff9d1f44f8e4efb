import type { VNode } from "preact";
import { useUi } from "../../../engine/ui/context.ts";
import type { Calls } from "./calls.ts";
import { words } from "./words/index.ts";

/** Lies over the field while the calls are open, so that a tap marks a place and does nothing else. */
export function Marking({ calls, close }: { calls: Calls; close: () => void }): VNode {
  const isTouch = useUi().input.device.value === "touch";
  // A finger makes no click while another one steers.
  const onPointerUp = ({ button, clientX, clientY }: PointerEvent): void => {
    close();
    // The other buttons mark at any time.
    if (button === 0) calls.mark({ x: clientX, y: clientY });
  };
  return (
    <div class="marking" onPointerUp={onPointerUp}>
      <p>{isTouch ? words.calls.marking.tap : words.calls.marking.click}</p>
    </div>
  );
}
