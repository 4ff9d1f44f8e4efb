import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "./context.ts";

const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, KeyW: -1, ArrowDown: 1, KeyS: 1 };
const SIDESTEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };
const DEAF_MS = 800;
const CONTROLS = ":is(button, input):not(:disabled, [tabindex='-1'])";

interface Props {
  readonly label: string;
  readonly class: string;
  /** Leaves up and down to scroll a long page. */
  readonly scrolls?: boolean;
  /** Ignores presses at first, for a screen that comes up while the player is still fighting. */
  readonly sudden?: boolean;
  readonly children: ComponentChildren;
}

/** A screen of controls. Its main button starts with the focus, and the steering keys move it. */
export function Sheet({ label, class: className, scrolls, sudden, children }: Props): VNode {
  const app = useApp();
  const sheet = useRef<HTMLElement>(null);
  const [deaf, setDeaf] = useState(sudden);

  useLayoutEffect(() => {
    if (deaf) {
      const timer = setTimeout(() => setDeaf(false), DEAF_MS);
      return () => clearTimeout(timer);
    }
    sheet.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
      const controls = [...(sheet.current?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
      const index = controls.findIndex((control) => control === document.activeElement);
      const sideways = controls[index] instanceof HTMLInputElement ? undefined : SIDESTEPS[event.code];
      const step = (scrolls ? undefined : STEPS[event.code]) ?? sideways;
      if (!step) return;
      event.preventDefault();
      // A key that was steering when this opened is still repeating.
      if (event.repeat) return;
      controls.at(index < 0 ? 0 : (index + step) % controls.length)?.focus();
      app.sound("select");
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [app, scrolls, deaf]);

  // A click beside the controls would drop the focus, and Enter would then do nothing.
  const keepFocus = (event: MouseEvent): void => {
    if (!(event.target as Element).closest("button, input, label")) event.preventDefault();
  };
  return (
    <section ref={sheet} class={`sheet ${className}`} aria-label={label} onMouseDown={keepFocus}>
      <fieldset disabled={deaf}>{children}</fieldset>
    </section>
  );
}

/** -1 for a key that means left, 1 for right. */
export function sidestepOf({ code, ctrlKey, altKey, metaKey }: KeyboardEvent): number | undefined {
  return ctrlKey || altKey || metaKey ? undefined : SIDESTEPS[code];
}
