import type { VNode } from "preact";
import { Hint } from "../../../engine/ui/keys.tsx";
import { t } from "../words/index.ts";
import { Money, type PartProps } from "./parts.tsx";

/** It does what the Confirm key does. */
export function PayButton({ run, label, price }: PartProps & { label: string; price: number }): VNode {
  return (
    <button
      class={price > run.state.money ? "unaffordable" : "primary"}
      disabled={!run.mayOrder}
      onClick={() => run.controls.confirm()}
    >
      {label} <Money amount={price} />
      <Hint action="fire1" />
    </button>
  );
}

export function CancelButton({ run: { controls } }: Pick<PartProps, "run">): VNode {
  return (
    <button onClick={() => controls.cancel()}>
      {t.common.cancel}
      <Hint action="back" />
    </button>
  );
}
