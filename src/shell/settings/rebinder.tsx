import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  type Action,
  type Binding,
  type ControlGroup,
  FIRE_ACTIONS,
  PAD_PLACE,
} from "../../engine/input/actions.ts";
import type { Bindings } from "../../engine/input/bindings.ts";
import type { Press } from "../../engine/input/context.ts";
import { nameOfCode } from "../../engine/input/key-names.ts";
import { useInputContext, useUi } from "../../engine/ui/context.ts";
import { DeleteButton } from "../../engine/ui/delete-button.tsx";
import type { Notices } from "../../engine/ui/notices.ts";
import { addCallControls } from "../online/signals/call-controls.ts";
import { t } from "../words/index.ts";
import { words } from "../words/settings-page.ts";
import type { Preferences } from "./preferences.ts";

/** A key that is pressed with one of these is the browser's. */
const MODIFIER = /^(Control|Alt|Meta)/;
const HOLD_TO_BIND_MS = 1000;

interface Cell {
  readonly action: Action;
  readonly place: number;
}

/** Every action with its keys and its pad button. A clash is allowed, and is said beside both. */
export function Rebinder({ preferences, notices }: { preferences: Preferences; notices: Notices }): VNode {
  const { bindings, device } = useUi().input;
  addCallControls(bindings);
  const [waiting, setWaiting] = useState<Cell | undefined>(undefined);

  /** What the wrong device offers only ends the wait. */
  const finish = (cell: Cell, code: string | undefined): void => {
    const { action, place } = cell;
    setWaiting(undefined);
    if (code === undefined || (code !== "" && code.startsWith("Pad") !== (place === PAD_PLACE))) return;
    const [key = "", otherKey = "", pad = ""] = bindings.of(action).with(place, code);
    preferences.change({ rebound: { ...preferences.stored.rebound, [action]: [key, otherKey, pad] } });
  };
  useNextPress(waiting, finish, () => notices.add(words.rebinding.modifier));

  const cell = (action: Action, place: number, heading: string): VNode => {
    const code = bindings.of(action)[place] ?? "";
    const isWaiting = waiting?.action === action && waiting.place === place;
    const name = isWaiting ? words.rebinding.press : code ? nameOfCode(code) : words.rebinding.none;
    const clashes = bindings.clashesOf(action, code).length > 0;
    return (
      <td key={place}>
        <button
          class={isWaiting ? "primary" : clashes ? "danger" : code ? undefined : "blank"}
          aria-label={`${fullNameOf(bindings, action)}, ${heading}: ${name}`}
          onClick={({ detail }) => {
            // The left button points at things, so it can only fire.
            const binds = detail > 0 && device.value === "keys" && FIRE_ACTIONS.includes(action);
            if (isWaiting) finish(waiting, binds ? "Mouse0" : undefined);
            else setWaiting({ action, place });
          }}
        >
          {clashes && "! "}
          {name}
        </button>
      </td>
    );
  };
  const headings = [words.rebinding.key, words.rebinding.otherKey, words.rebinding.pad];

  return (
    <div class="rebinder">
      <div class="lead">
        <h3>{words.rebinding.title}</h3>
        <p class="aside">{words.rebinding.note}</p>
        <DeleteButton
          label={words.rebinding.reset}
          question={words.rebinding.reallyReset}
          onDelete={() => preferences.change({ rebound: {} })}
        />
      </div>
      <div class="tables">
        {bindings.groups.map((group) => {
          const columns = headings.slice(0, group.seat ? PAD_PLACE : undefined);
          return (
            <table key={group}>
              <thead>
                <tr>
                  {[group.title(), ...columns].map((heading) => (
                    <th key={heading} scope="col">
                      {heading}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {Object.keys(group.bindings).map((action) => (
                  <tr key={action}>
                    <ActionName bindings={bindings} group={group} action={action} />
                    {columns.map((heading, place) => cell(action, place, heading))}
                  </tr>
                ))}
              </tbody>
            </table>
          );
        })}
      </div>
    </div>
  );
}

/** While a cell waits, takes the next key, pad button or click, and keeps it from everything else. */
function useNextPress(
  waiting: Cell | undefined,
  finish: (cell: Cell, code: string | undefined) => void,
  refuse: () => void,
): void {
  const { input } = useUi();
  const onAnyPress = (press: Press): void => {
    const { code, repeat, shortcut } = press;
    if (!waiting || repeat || code === "" || code === "Unidentified") return;
    if (shortcut || MODIFIER.test(code)) {
      refuse();
      return;
    }
    // Esc and B back out, except for an action that has them by default.
    const isUsual = input.bindings.groupOf(waiting.action).bindings[waiting.action]?.includes(code);
    const backsOut = !isUsual && input.bindings.fixedActionsOf(code).includes("back");
    finish(waiting, backsOut || code.startsWith("Stick") ? undefined : code === "Delete" ? "" : code);
    if (backsOut && press.device === "pad")
      setTimeout(() => input.isStillDown(press) && finish(waiting, code), HOLD_TO_BIND_MS);
  };
  useInputContext(input, { layer: "listener", blocks: "browser", onAnyPress }, waiting !== undefined);

  useLayoutEffect(() => {
    if (!waiting) return undefined;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    // The browser would open its menu, or go back a page.
    const cancel = (event: Event): void => event.preventDefault();
    addEventListener("contextmenu", cancel, options);
    addEventListener(
      "mouseup",
      (event) => {
        cancel(event);
        // Put off, since on Windows the menu comes after this event.
        if (event.button > 0) setTimeout(() => finish(waiting, `Mouse${event.button}`));
        else if (!(event.target as Element).closest(".rebinder td button")) finish(waiting, undefined);
      },
      options,
    );
    return () => listening.abort();
  }, [waiting]);
}

function ActionName({
  bindings,
  group,
  action,
}: {
  bindings: Bindings;
  group: ControlGroup;
  action: Action;
}): VNode {
  const binding = bindings.of(action);
  const clashes = binding.flatMap((code) => bindings.clashesOf(action, code));
  const names = clashes.map((other) => fullNameOf(bindings, other));
  return (
    <th scope="row">
      {group.labelOf(action)}
      {hasKey(group.bindings[action]) && !hasKey(binding) && (
        <small class="warning">{words.rebinding.unbound}</small>
      )}
      {clashes.length > 0 && (
        <small class="warning">{words.rebinding.clash(names.join(t.common.comma))}</small>
      )}
    </th>
  );
}

function hasKey(binding: Binding | undefined): boolean {
  return binding?.slice(0, PAD_PLACE).some(Boolean) ?? false;
}

function fullNameOf(bindings: Bindings, action: Action): string {
  const group = bindings.groupOf(action);
  return (group.seat === undefined ? "" : `${group.title()} `) + group.labelOf(action);
}
