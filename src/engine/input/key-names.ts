import { signal } from "@preact/signals";
import { t } from "../words/index.ts";

const PAD_NAMES = "A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →".split(" ");
const KEY_NAMES = new Map(
  Object.entries({
    ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc", Backspace: "Bksp", Comma: ",", Period: ".", Slash: "/",
    Semicolon: ";", Quote: "'", BracketLeft: "[", BracketRight: "]", Backslash: "\\", Minus: "-", Equal: "=", Backquote: "`",
    IntlBackslash: "\\", Add: "+", Subtract: "-", Multiply: "*", Divide: "/", Decimal: ".",
  }),
); // prettier-ignore

/** What the player's layout prints on its keys, as far as that is known. */
const printed = signal<Readonly<Record<string, string>>>({});

/** Only Chromium tells the whole layout. Elsewhere each key is learnt when it is pressed. */
export function readLayout(): void {
  printed.value = {};
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap?.().then(
    (layout) => layout.forEach((key, code) => learn(code, key)),
    () => undefined,
  );
}

export function noteKey({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  if (!(shiftKey || altKey || ctrlKey || metaKey)) learn(code, key);
}

/** Keyboards print the digits whatever those keys type, and Latin letters beside those of other scripts. */
function learn(code: string, key: string): void {
  if (/^(Digit|Numpad)/.test(code) || !/^[!-ɏ]$/.test(key)) return;
  const name = key === "ß" ? key : key.toUpperCase();
  if (printed.value[code] !== name) printed.value = { ...printed.value, [code]: name };
}

export function nameOfCode(code: string): string {
  const [, device, number] = /^(Pad|Mouse)(\d+)$/.exec(code) ?? [];
  if (device === "Pad") return PAD_NAMES[Number(number)] ?? code;
  if (device === "Mouse") return number === "0" ? t.controls.click : t.controls.mouse(Number(number) + 1);
  if (code === "Space") return t.controls.space;
  if (code.startsWith("Numpad")) return `Num ${nameOfCode(code.replace("Numpad", ""))}`;
  if (code.startsWith("Shift")) return `${t.controls.actions[code === "ShiftLeft" ? "left" : "right"]} Shift`;
  return (
    printed.value[code] ?? KEY_NAMES.get(code) ?? code.replace(/^(Key|Digit)/, "").replace(/\B[A-Z]/g, " $&")
  );
}
