import type { VNode } from "preact";
import { CALLS } from "../../../engine/net/client-messages.ts";
import { useUi } from "../../../engine/ui/context.ts";
import { Hint } from "../../../engine/ui/keys.tsx";
import { actionOf } from "./call-controls.ts";
import { areCallsMuted } from "./calls.ts";
import { SignalIcon } from "./signal-icon.tsx";
import type { CallMenu } from "./use-call-input.ts";
import { words } from "./words/index.ts";

/** Which way to flick the right stick for each call. The style sheet turns an arrow by these. */
const FLICK_DEGREES = [-45, 0, 45, -135, 180, 135];

/** The button that opens the calls, and one for each. Where there is room, they all show all the time. */
export function CallButtons({ menu, canMark }: { menu: CallMenu; canMark: boolean }): VNode {
  const device = useUi().input.device.value;
  const { title, names, mute, hints } = words.calls;
  const hasHint = device === "pad" || canMark;
  return (
    <div class="calls corner-hints" role="group" aria-label={title}>
      <button
        class="open-calls"
        aria-expanded={menu.isOpen}
        data-repeats="calls"
        onClick={() => menu.toggle()}
      >
        <SignalIcon name="calls" />
        <span>{title}</span>
        <Hint action="calls1" />
      </button>
      <button
        class="mute-calls"
        aria-label={mute}
        title={mute}
        aria-pressed={areCallsMuted.value}
        onClick={() => (areCallsMuted.value = !areCallsMuted.value)}
      >
        <SignalIcon name="muted" />
      </button>
      {CALLS.map((call, index) => (
        <button key={call} class="call" aria-label={names[call]} onClick={() => menu.choose(call)}>
          <SignalIcon name={call} />
          <span>{names[call]}</span>
          {device === "pad" ? (
            <kbd class="flick" style={{ "--turn": `${FLICK_DEGREES[index] ?? 0}deg` }} />
          ) : (
            <Hint action={actionOf(call)} />
          )}
        </button>
      ))}
      {hasHint && <p>{hints[device]}</p>}
    </div>
  );
}
