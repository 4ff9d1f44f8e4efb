import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../app/app.ts";
import type { Screen } from "../app/screen.ts";
import { actionsOf, DEFAULT_BINDINGS, type Way, wayOf } from "../platform/bindings.ts";
import { isTyping } from "../platform/devices.ts";
import { useApp } from "./context.ts";
import { controlsIn, steer } from "./steering.ts";

const DEAF_MS = 800;
const SCROLL_PIXELS = 60;

/** Which control had the focus, for a screen that is returned to. */
const lastFocus = new WeakMap<Screen, number>();

interface Props {
  readonly label: string;
  /** With `reading`, up and down scroll a long page. */
  readonly class: string;
  /** Ignores presses at first, for a screen that comes up while the player is still fighting. */
  readonly sudden?: boolean;
  /** Ignores them for as long as this is set, too. */
  readonly busy?: boolean;
  readonly children: ComponentChildren;
}

/** A screen of controls. Its main button starts with the focus, and the steering keys move it. */
export function Sheet({ label, class: className, sudden, busy, children }: Props): VNode {
  const app = useApp();
  const screen = app.screen.peek();
  const sheet = useRef<HTMLElement>(null);
  const [fresh, setFresh] = useState(sudden === true && !lastFocus.has(screen));
  const deaf = fresh || busy;

  useLayoutEffect(() => {
    const timer = setTimeout(() => setFresh(false), DEAF_MS);
    return () => clearTimeout(timer);
  }, []);

  useLayoutEffect(() => {
    const root = sheet.current;
    if (deaf || !root) return undefined;
    const known = controlsIn(root)[lastFocus.get(screen) ?? -1];
    (known ?? root.querySelector<HTMLElement>(".primary"))?.focus({ preventScroll: !known });

    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
      // Up and down lead out of a text field, and all other keys are its own.
      if (isTyping(event) && (event.isComposing || !/^Arrow(Up|Down)$/.test(event.code))) return;
      const bindings = event.code.startsWith("Arrow") ? DEFAULT_BINDINGS : app.services.settings.bindings;
      const way = /^(Enter|Space|Tab)$/.test(event.code)
        ? undefined
        : wayOf(actionsOf(bindings, event.code)[0]);
      if (!way) return;
      event.preventDefault();
      // A key that was steering when this opened is still repeating.
      if (!event.repeat || event.target instanceof HTMLInputElement || root.matches(".reading"))
        steerSheet(app, root, way);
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
  }, [app, screen, deaf]);

  return (
    <section
      ref={sheet}
      class={`sheet ${className}`}
      aria-label={label}
      onFocusIn={({ currentTarget, target }) =>
        lastFocus.set(screen, controlsIn(currentTarget).indexOf(target as HTMLElement))
      }
    >
      <fieldset disabled={deaf}>{children}</fieldset>
    </section>
  );
}

export function steerSheet(app: App, sheet: Element, way: Way): void {
  if (sheet.matches(".reading") && (way === "up" || way === "down")) {
    sheet.scrollBy(0, way === "up" ? -SCROLL_PIXELS : SCROLL_PIXELS);
    return;
  }
  steer(sheet, way);
  app.sound("select");
}
