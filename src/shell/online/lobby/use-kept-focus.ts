import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { controlsIn } from "../../../engine/ui/move-focus.ts";

/**
 * Controls come and go as the room changes. When the one with the focus goes, the nearest on the screen gets it, so
 * that keys and pads go on from there.
 */
export function useKeptFocus(box: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const root = box.current;
    if (!root) return undefined;
    const middleOf = (element: Element): readonly [number, number] => {
      const [own, outer] = [element.getBoundingClientRect(), root.getBoundingClientRect()];
      return [own.x + own.width / 2 - outer.x, own.y + own.height / 2 - outer.y];
    };
    let last: { readonly control: Element; readonly middle: readonly [number, number] } | undefined;
    const note = (): void => {
      const control = document.activeElement;
      if (control && root.contains(control)) last = { control, middle: middleOf(control) };
    };
    const observer = new window.MutationObserver(() => {
      if (last && !last.control.isConnected && document.activeElement === document.body) {
        const [x, y] = last.middle;
        const distanceTo = (control: Element): number => {
          const middle = middleOf(control);
          return Math.hypot(middle[0] - x, middle[1] - y);
        };
        // A press that was meant for the lost control must not start the match, leave the room or type.
        const harmless = controlsIn(root).filter((control) => control.matches("button:not(header *)"));
        harmless.sort((one, other) => distanceTo(one) - distanceTo(other))[0]?.focus({ preventScroll: true });
      }
      note();
    });
    observer.observe(root, { childList: true, subtree: true });
    root.addEventListener("focusin", note);
    return () => {
      observer.disconnect();
      root.removeEventListener("focusin", note);
    };
  }, [box]);
}
