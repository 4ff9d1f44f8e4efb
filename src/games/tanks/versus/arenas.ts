import type { TankSetup } from "../sim/state.ts";
import { stagesOf } from "../stages/campaign.ts";
import type { Stage } from "../stages/stage.ts";

export const ARENAS: readonly Stage[] = stagesOf(
  import.meta.glob<string>("../../../../levels/arenas/*.txt", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);

/** An arena by its number, from 1, or any stage. */
export function arenaFields(
  choice: Stage | number,
): Pick<TankSetup, "cells" | "stageNumber" | "stageName" | "world"> {
  const isBuiltIn = typeof choice === "number";
  const stage = isBuiltIn ? ARENAS[choice - 1] : choice;
  if (!stage)
    throw new RangeError(`There is no arena ${Number(choice)}; the built-in ones are 1 to ${ARENAS.length}.`);
  const { cells, world, name } = stage;
  return {
    cells,
    ...(isBuiltIn ? { stageNumber: choice } : { stageNumber: 1, stageName: name }),
    ...(world && { world }),
  };
}
