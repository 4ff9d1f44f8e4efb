import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly value: Value;
  readonly onChoose: (value: Value) => void;
}

/** A row of radio buttons. */
export function Options<Value>({ label, options, value, onChoose }: Props<Value>): VNode {
  const name = useId();
  return (
    <div class="options" role="radiogroup" aria-label={label}>
      <span>{label}</span>
      <div>
        {options.map(([option, text]) => (
          <label key={text}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChoose(option)} />
            {text}
          </label>
        ))}
      </div>
    </div>
  );
}
