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
  readonly step: number;
  readonly onChange: (value: number) => void;
}

/** A whole number, which can be typed or stepped. What is typed counts at once, so that a reload loses nothing. */
export function NumberField({ label, value, least, most, step, onChange }: Props): VNode {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const set = (wanted: number): void => onChange(MathUtils.clamp(wanted, least, most));
  const stepBy = (way: number): void => {
    setTyped(undefined);
    set(((way > 0 ? Math.floor : Math.ceil)(value / step) + way) * step);
  };
  return (
    <div class="number-field" role="group" aria-label={label}>
      <span>{label}</span>
      <IconButton icon="minus" label={words.less(label)} onClick={() => stepBy(-1)} />
      <input
        type="text"
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        maxLength={String(most).length}
        value={typed ?? value}
        onInput={({ currentTarget }) => {
          const digits = (currentTarget.value = currentTarget.value.replace(/\D/g, ""));
          setTyped(digits);
          if (digits) set(Number(digits));
        }}
        onBlur={() => setTyped(undefined)}
        {...onNudge(stepBy)}
      />
      <IconButton icon="plus" label={words.more(label)} onClick={() => stepBy(1)} />
    </div>
  );
}
