import { FIRST_VERSION, type Part } from "../../engine/replay/replay.ts";
import { orderCodes } from "./order-codes.ts";
import { isSpecial } from "./sim/special-enemies/table.ts";
import type { DefenceSetup } from "./sim/state.ts";

/** A release of a format before 4 drops a later field or command in silence, and then plays another match. */
export function replayVersionOf(part: Part): number {
  return fitsFirstVersion(part) ? FIRST_VERSION : 4;
}

function fitsFirstVersion(part: Part): boolean {
  const { map, difficulty, challenge, towers, firstWave } = part.setup as DefenceSetup;
  return (
    [difficulty, challenge, towers, firstWave, map.features, map.night].every(
      (field) => field === undefined,
    ) &&
    !map.waves.some((groups) => groups.some(({ kind }) => isSpecial(kind))) &&
    !part.codes.some((code) => {
      const command = orderCodes.decode(code);
      return command && ("power" in command || "branch" in command);
    })
  );
}
