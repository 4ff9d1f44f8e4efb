import { POWER_NAMES } from "../sim/powers/table.ts";
import type { DefenceRun } from "./defence-run.ts";
import { comingNext } from "./wave-preview.ts";

/** A pad has no buttons to spare, so it goes along the bar: the towers, the powers and the next wave. */
export function stepAlongBar(
  { controls, state }: Pick<DefenceRun, "controls" | "state">,
  step: -1 | 1,
): void {
  const { kinds, kind: chosen, mode, aim, preview } = controls;
  const stops = [
    ...kinds.map((kind) => ({
      isHere: !mode.value && kind === chosen.value,
      go: () => controls.choose(kind),
    })),
    ...POWER_NAMES.map((power) => ({
      isHere: aim?.power === power,
      go: () => controls.togglePower(power, false),
    })),
  ];
  if (comingNext(state).size > 0)
    stops.push({ isHere: preview !== undefined, go: () => controls.togglePreview() });
  stops.at((stops.findIndex(({ isHere }) => isHere) + step) % stops.length)?.go();
}
