import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { onNudge } from "../../../engine/ui/move-focus.ts";
import { MODE_NAMES, type ModeName } from "../play/mode.ts";
import { t } from "../words/index.ts";

/** A dial that shows all its values, so that none has to be looked for. A click on one chooses it. */
export function ModeTabs({ chosen }: { chosen: Signal<ModeName> }): VNode {
  const turn = (step: number): void => {
    const at = (MODE_NAMES.indexOf(chosen.value) + step) % MODE_NAMES.length;
    chosen.value = MODE_NAMES.at(at) ?? chosen.value;
  };
  return (
    <button
      class="mode-tabs"
      aria-label={`${t.modes.label}: ${t.modes[chosen.value][0]}`}
      data-repeats={t.modes.label}
      onClick={({ target }) => {
        const name = MODE_NAMES.find((each) => each === (target as HTMLElement).dataset.mode);
        if (name) chosen.value = name;
        else turn(1);
      }}
      {...onNudge(turn)}
    >
      {MODE_NAMES.map((name) => (
        <span key={name} data-mode={name} class={name === chosen.value ? "chosen" : undefined}>
          {t.modes[name][0]}
        </span>
      ))}
    </button>
  );
}
