import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FIRE_ACTIONS } from "../../../engine/input/actions.ts";
import type { Press } from "../../../engine/input/context.ts";
import { type Controller, controllerOf, DOUBLE_PRESS_MS } from "../../../engine/input/controllers.ts";
import { useInputContext, useUi } from "../../../engine/ui/context.ts";
import { type Seats, withJoined, withSeated } from "./seats.ts";

/**
 * Fire seats a controller that has no seat, and a pad's Back gives its seat up. Fire also presses the button with
 * the focus, so the click that a joining press makes is dropped.
 */
export function useJoining(
  seats: ReadonlySignal<Seats>,
  padsInUse: ReadonlySignal<readonly Controller[]>,
  change: (seats: Seats) => void,
  start: () => void,
): void {
  const { input } = useUi();
  const joined = useRef<{ readonly time: number } | undefined>(undefined);
  const isSettled = (): boolean => performance.now() - (joined.current?.time ?? -Infinity) > DOUBLE_PRESS_MS;
  const seatOf = (press: Press): number => {
    const controller = controllerOf(press, input.bindings);
    return controller ? seats.value.indexOf(controller) : -1;
  };

  useInputContext(input, {
    layer: "listener",
    onAnyPress(press) {
      if (press.repeat || press.shortcut) return;
      if (isSettled()) joined.current = undefined;
      const controller = controllerOf(press, input.bindings);
      const joining = press.device === "pad" ? [...FIRE_ACTIONS, "confirm", "switchPanel"] : FIRE_ACTIONS;
      if (!controller || !input.bindings.actionsOf(press.code).some((each) => joining.includes(each))) return;
      const changed = withJoined(seats.value, controller, padsInUse.value);
      if (changed === seats.value) return;
      joined.current = { time: performance.now() };
      change(changed);
    },
    once: {
      switchPanel() {
        if (!joined.current) start();
      },
      back(press) {
        // The last person's Back closes the screen, as it does everywhere.
        const people = seats.value.filter((seat) => seat !== undefined && seat !== "bot");
        if (press.device !== "pad" || seatOf(press) < 0 || people.length === 1) return false;
        change(withSeated(seats.value, seatOf(press), undefined));
        return true;
      },
    },
  });

  useLayoutEffect(() => {
    const drop = (event: MouseEvent): void => {
      // A click with a count is a mouse's or a finger's.
      if (!joined.current || event.detail > 0) return;
      event.stopPropagation();
      if (isSettled()) joined.current = undefined;
    };
    addEventListener("click", drop, true);
    return () => removeEventListener("click", drop, true);
  }, []);
}
