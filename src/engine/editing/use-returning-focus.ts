import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * When a page closes, the button that opened it by key or pad gets the focus back.
 * Returns the click handler for the box that holds such buttons.
 */
export function useReturningFocus(covered: boolean): (event: MouseEvent) => void {
  const pressed = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    if (covered) return;
    pressed.current?.focus();
    pressed.current = null;
  }, [covered]);
  return ({ target }) => {
    const button = (target as Element).closest("button");
    pressed.current = button === document.activeElement ? button : null;
  };
}
