import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MathUtils } from "three";
import { IconButton } from "../../../../engine/ui/icon-button.tsx";
import { onNudge } from "../../../../engine/ui/move-focus.ts";
import { words } from "../words/index.ts";

interface Props {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  /** With a step under 1, the number may have two decimals. */
  readonly step: number;
  readonly onChange: (value: number) => void;
}

/** A number, which can be typed or stepped. What is typed counts at once, so that a reload loses nothing. */
export function NumberField({ label, value, least, most, step, onChange }: Props): VNode {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const isWhole = step >= 1;
  const set = (wanted: number): void => onChange(MathUtils.clamp(Number(wanted.toFixed(2)), least, most));
  const stepBy = (way: number): void => {
    setTyped(undefined);
    set(((way > 0 ? Math.floor : Math.ceil)(Number((value / step).toFixed(6))) + way) * step);
  };
  return (
    <div class="number-field" role="group" aria-label={label}>
      <span>{label}</span>
      <IconButton icon="minus" label={words.less(label)} onClick={() => stepBy(-1)} />
      <input
        type="text"
        inputMode={isWhole ? "numeric" : "decimal"}
        autocomplete="off"
        aria-label={label}
        maxLength={String(most).length + (isWhole ? 0 : ".00".length)}
        value={typed ?? value}
        onInput={({ currentTarget }) => {
          const digits = (currentTarget.value = digitsOf(currentTarget.value, isWhole));
          setTyped(digits);
          if (/\d/.test(digits)) set(Number(digits));
        }}
        onBlur={() => setTyped(undefined)}
        {...onNudge(stepBy)}
      />
      <IconButton icon="plus" label={words.more(label)} onClick={() => stepBy(1)} />
    </div>
  );
}

/** Some keyboards have a comma, or a Chinese full stop, for the point. */
function digitsOf(text: string, isWhole: boolean): string {
  const [whole = "", ...decimals] = text.split(/[.,。]/).map((part) => part.replace(/\D/g, ""));
  return whole + (isWhole || decimals.length === 0 ? "" : ".") + decimals.join("");
}
