import { useLayoutEffect, useState } from "preact/hooks";
import type { Handlers, Press } from "../../../engine/input/context.ts";
import { controllerOf } from "../../../engine/input/controllers.ts";
import { FLICKS } from "../../../engine/input/flicks.ts";
import { type Call, CALLS } from "../../../engine/net/client-messages.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import { actionOf, addCallControls, OPENING_ACTIONS } from "./call-controls.ts";
import { areCallsMuted, type Calls } from "./calls.ts";

const MIDDLE_BUTTON = 1;
/** The canvas, and what the defence or the open calls lay over it. */
const FIELD = ".stage, .field, .marking";

export interface CallMenu {
  /** While it is open, the digits and a tap on the field are its own. */
  readonly isOpen: boolean;
  toggle(player?: number): void;
  readonly close: () => void;
  /** It is the call of whoever opened the menu. */
  choose(call: Call): void;
}

/** Takes the keys, pads and mouse buttons that call. */
export function useCallInput(calls: Calls): CallMenu {
  const { input } = useUi();
  addCallControls(input.bindings);
  const [opener, setOpener] = useState<number | undefined>(undefined);
  const close = (): void => setOpener(undefined);
  const choose = (call: Call, player = opener): void => {
    close();
    calls.make(call, player);
  };
  const toggle = (player = 0): void => setOpener(opener === player ? undefined : player);

  /** The number pad lies by the second player's arrows. */
  const playerOf = (press: Press): number => {
    const controller = controllerOf(press, input.bindings);
    return controller ? calls.playerWith(controller) : (opener ?? Number(press.code.startsWith("Numpad")));
  };
  const callHandlers: Handlers = Object.fromEntries(
    CALLS.map((call) => [actionOf(call), (press: Press) => choose(call, playerOf(press))]),
  );

  useInputContext(input, {
    layer: "app",
    once: {
      ...callHandlers,
      ...Object.fromEntries(OPENING_ACTIONS.map((action, player) => [action, () => toggle(player)])),
      muteCalls: () => void (areCallsMuted.value = !areCallsMuted.value),
    },
    onAnyPress(press) {
      const call = CALLS[FLICKS.indexOf(press.code)];
      if (call && !press.repeat) choose(call, playerOf(press));
    },
  });
  useInputContext(input, { layer: "screen", once: { ...callHandlers, back: close } }, opener !== undefined);
  useMarkingClicks(calls);
  return { isOpen: opener !== undefined, toggle, close, choose };
}

/** The right or the middle button marks a place, unless the player has bound it to something else. */
function useMarkingClicks(calls: Calls): void {
  const { bindings, device } = useUi().input;
  useLayoutEffect(() => {
    const mark = (event: MouseEvent, code: string): void => {
      const isOnField = event.target instanceof Element && event.target.closest(FIELD) !== null;
      // A finger that rests on the field asks for the context menu too.
      if (!isOnField || bindings.boundTo(code).length > 0 || device.peek() === "touch") return;
      event.preventDefault();
      calls.mark({ x: event.clientX, y: event.clientY });
    };
    const onMenu = (event: MouseEvent): void => mark(event, "Mouse2");
    const onDown = (event: MouseEvent): void => {
      if (event.button === MIDDLE_BUTTON) mark(event, "Mouse1");
    };
    addEventListener("contextmenu", onMenu);
    addEventListener("mousedown", onDown);
    return () => {
      removeEventListener("contextmenu", onMenu);
      removeEventListener("mousedown", onDown);
    };
  }, [calls, bindings, device]);
}
