import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  type Action,
  clashesOf,
  DEFAULT_BINDINGS,
  type Group,
  GROUPS,
  isFire,
  PAD_PLACE,
  wayOf,
} from "../../platform/bindings.ts";
import { t } from "../../words/words.ts";
import { useApp } from "../context.ts";
import { nameOfCode } from "../keys.tsx";

/** A key that is pressed with one of these is the browser's. */
const MODIFIER = /^(Control|Alt|Meta)/;

interface Cell {
  readonly action: Action;
  readonly place: number;
}

/** Every action with its keys and its pad button. A clash is allowed, and is said beside both. */
export function Rebinder(): VNode {
  const { settings, gamepads } = useApp().services;
  const { bindings } = settings;
  const [waiting, setWaiting] = useState<Cell | undefined>(undefined);

  useLayoutEffect(() => {
    if (!waiting) return undefined;
    const { action, place } = waiting;
    /** What the wrong device offers only ends the wait. */
    const finish = (code: string | undefined): void => {
      // A click on another cell has begun another wait by now.
      setWaiting((now) => (now === waiting ? undefined : now));
      if (code === undefined || (code !== "" && code.startsWith("Pad") !== (place === PAD_PLACE))) return;
      const [key = "", otherKey = "", pad = ""] = settings.bindings[action].with(place, code);
      settings.rebind(action, [key, otherKey, pad]);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener(
      "keydown",
      (event) => {
        event.preventDefault();
        event.stopImmediatePropagation();
        if (event.repeat || MODIFIER.test(event.code)) return;
        // Esc backs out, except for the one action that it can stand for.
        finish(
          event.code === "Escape" && action !== "pause"
            ? undefined
            : event.code === "Delete"
              ? ""
              : event.code,
        );
      },
      options,
    );
    // A click on the waiting cell binds that button. The left one points at things, so it can only fire.
    addEventListener(
      "pointerup",
      ({ button, target, pointerType }) => {
        const bindable =
          pointerType === "mouse" && target === document.activeElement && (button > 0 || isFire(action));
        setTimeout(() => finish(bindable ? `Mouse${button}` : undefined));
      },
      options,
    );
    addEventListener("contextmenu", (event) => event.preventDefault(), options);
    gamepads.intercept = (code) => finish(code.startsWith("Pad") ? code : undefined);
    return () => {
      listening.abort();
      gamepads.intercept = undefined;
    };
  }, [waiting, settings, gamepads]);

  const cell = (action: Action, place: number, heading: string): VNode => {
    const code = bindings[action][place] ?? "";
    const isWaiting = waiting?.action === action && waiting.place === place;
    const name = isWaiting ? t.controls.press : code ? nameOfCode(code) : t.controls.none;
    const clashes = clashesOf(bindings, action, code).length > 0;
    return (
      <td key={place}>
        <button
          class={isWaiting ? "primary" : clashes ? "danger" : code ? undefined : "blank"}
          aria-label={`${fullNameOf(action)}, ${heading}: ${name}`}
          onClick={() => setWaiting({ action, place })}
        >
          {clashes && "! "}
          {name}
        </button>
      </td>
    );
  };
  const headings = [t.controls.key, t.controls.otherKey, t.controls.pad];

  return (
    <div class="rebinder">
      <div class="lead">
        <h3>{t.controls.title}</h3>
        <p class="aside">{t.controls.note}</p>
        <button onClick={() => settings.change({ rebound: {} })}>{t.controls.reset}</button>
      </div>
      <div class="tables">
        {(Object.keys(GROUPS) as Group[]).map((group) => {
          // Both players' pads are laid out alike.
          const columns = headings.slice(0, group === "second" ? PAD_PLACE : undefined);
          return (
            <table key={group}>
              <thead>
                <tr>
                  {[t.controls.groups[group], ...columns].map((heading) => (
                    <th key={heading} scope="col">
                      {heading}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {(Object.keys(GROUPS[group]) as Action[]).map((action) => {
                  const clashes = bindings[action].flatMap((code) => clashesOf(bindings, action, code));
                  return (
                    <tr key={action}>
                      <th scope="row">
                        {nameOf(action)}
                        {hasKey(DEFAULT_BINDINGS[action]) && !hasKey(bindings[action]) && (
                          <small class="warning">{t.controls.unbound}</small>
                        )}
                        {clashes.length > 0 && (
                          <small class="warning">
                            {t.controls.clash(clashes.map(fullNameOf).join(t.common.comma))}
                          </small>
                        )}
                      </th>
                      {columns.map((heading, place) => cell(action, place, heading))}
                    </tr>
                  );
                })}
              </tbody>
            </table>
          );
        })}
      </div>
    </div>
  );
}

function hasKey(codes: readonly string[]): boolean {
  return codes.slice(0, PAD_PLACE).some(Boolean);
}

function nameOf(action: Action): string {
  const { actions } = t.controls;
  const tower = Object.values(t.defence.towers).find((_, index) => action === `tower${index + 1}`);
  return tower?.[0] ?? actions[wayOf(action) ?? (isFire(action) ? "fire" : (action as keyof typeof actions))];
}

function fullNameOf(action: Action): string {
  const seat = action in GROUPS.first ? 0 : action in GROUPS.second ? 1 : undefined;
  return seat === undefined ? nameOf(action) : `${t.tanks.player(seat)} ${nameOf(action)}`;
}
