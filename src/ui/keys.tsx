import type { VNode } from "preact";
import { type Action, PAD_PLACE, WAYS } from "../platform/bindings.ts";
import { hands } from "../platform/hands.ts";
import { t } from "../words/words.ts";
import { useApp } from "./context.ts";

const PAD_NAMES = "A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →".split(" ");
const KEY_NAMES = new Map(
  Object.entries({
    ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc", Comma: ",", Period: ".", Slash: "/",
    Semicolon: ";", Quote: "'", BracketLeft: "[", BracketRight: "]", Backslash: "\\", Minus: "-", Equal: "=", Backquote: "`",
  }),
); // prettier-ignore

export function nameOfCode(code: string): string {
  const [, device, number] = /^(Pad|Mouse)(\d+)$/.exec(code) ?? [];
  if (device === "Pad") return PAD_NAMES[Number(number)] ?? code;
  if (device === "Mouse") return number === "0" ? t.controls.click : t.controls.mouse(Number(number) + 1);
  if (code === "Space") return t.controls.space;
  return KEY_NAMES.get(code) ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
}

/** The names of what is bound to an action, on the device in the player's hands. */
export function useKeyNames(action: Action | undefined): string[] {
  const { bindings } = useApp().services.settings;
  const codes = !action
    ? []
    : hands.value === "pad"
      ? bindings[action].slice(PAD_PLACE)
      : bindings[action].slice(0, PAD_PLACE);
  return codes.filter(Boolean).map(nameOfCode);
}

/** An action's keys. With `first`, only one. */
export function Keys({ action, first }: { action: Action; first?: boolean }): VNode {
  const names = useKeyNames(action).slice(0, first ? 1 : undefined);
  return (
    <>
      {names.map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
    </>
  );
}

/** A player's four steering keys. */
export function SteeringKeys({ player }: { player: 1 | 2 }): VNode {
  return (
    <>
      {WAYS.map((way) => (
        <Keys key={way} action={`${way}${player}`} first />
      ))}
    </>
  );
}

/** A table of what the keys in force do. */
export function KeyList({ rows }: { rows: readonly (readonly [label: string, keys: VNode])[] }): VNode {
  return (
    <dl class="controls">
      {rows.map(([label, keys]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{keys}</dd>
        </div>
      ))}
    </dl>
  );
}

export function commonKeyRows(): [string, VNode][] {
  return (["camera", "record", "clip", "pause", "mute"] as const).map((action) => [
    t.controls.actions[action],
    <Keys action={action} />,
  ]);
}
