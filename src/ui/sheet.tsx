import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Screen } from "../app/screen.ts";
import { useApp } from "./context.ts";

const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, KeyW: -1, ArrowDown: 1, KeyS: 1 };
const SIDESTEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };
const DEAF_MS = 800;
const SCROLL_PIXELS = 60;
const CONTROLS = ":is(button, input):not(:disabled, [tabindex='-1'], [type='radio']:not(:checked))";

/** Which control had the focus, for a screen that is returned to. */
const lastFocus = new WeakMap<Screen, number>();

interface Props {
  readonly label: string;
  readonly class: string;
  /** Up and down scroll a long page. */
  readonly scrolls?: boolean;
  /** Ignores presses at first, for a screen that comes up while the player is still fighting. */
  readonly sudden?: boolean;
  readonly children: ComponentChildren;
}

/** A screen of controls. Its main button starts with the focus, and the steering keys move it. */
export function Sheet({ label, class: className, scrolls, sudden, children }: Props): VNode {
  const app = useApp();
  const screen = app.screen.peek();
  const sheet = useRef<HTMLElement>(null);
  const [deaf, setDeaf] = useState(sudden && !lastFocus.has(screen));
  const controls = (): HTMLElement[] => [...(sheet.current?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
  const focusIndex = (): number => controls().findIndex((control) => control === document.activeElement);

  useLayoutEffect(() => {
    if (deaf) {
      const timer = setTimeout(() => setDeaf(false), DEAF_MS);
      return () => clearTimeout(timer);
    }
    const first =
      controls()[lastFocus.get(screen) ?? -1] ?? sheet.current?.querySelector<HTMLElement>(".primary");
    first?.focus({ preventScroll: true });

    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
      const vertical = STEPS[event.code];
      const step = vertical ?? (event.target instanceof HTMLInputElement ? undefined : SIDESTEPS[event.code]);
      if (!step) return;
      event.preventDefault();
      if (scrolls && vertical) return sheet.current?.scrollBy(0, vertical * SCROLL_PIXELS);
      // A key that was steering when this opened is still repeating.
      if (event.repeat) return;
      const all = controls();
      all.at(focusIndex() < 0 ? 0 : (focusIndex() + step) % all.length)?.focus();
      app.sound("select");
    };
    // A click beside the controls would drop the focus, and Enter would then do nothing.
    const keepFocus = (event: MouseEvent): void => {
      if (!(event.target as Element).closest("button, input, label") && document.hasFocus())
        event.preventDefault();
    };
    document.addEventListener("keydown", onKey);
    document.addEventListener("mousedown", keepFocus);
    return () => {
      document.removeEventListener("keydown", onKey);
      document.removeEventListener("mousedown", keepFocus);
    };
  }, [app, screen, scrolls, deaf]);

  return (
    <section
      ref={sheet}
      class={`sheet ${className}`}
      aria-label={label}
      onFocusIn={() => lastFocus.set(screen, focusIndex())}
    >
      <fieldset disabled={deaf}>{children}</fieldset>
    </section>
  );
}

/** -1 for a key that means left, 1 for right. */
export function sidestepOf({ code, ctrlKey, altKey, metaKey }: KeyboardEvent): number | undefined {
  return ctrlKey || altKey || metaKey ? undefined : SIDESTEPS[code];
}
