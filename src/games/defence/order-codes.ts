import type { Codec } from "../../engine/replay/recordable.ts";
import { FIELD } from "./sim/map.ts";
import { POWER_NAMES } from "./sim/powers/table.ts";
import { TOWER_KINDS } from "./sim/rules.ts";
import { AIMS, type Command } from "./sim/state.ts";

/**
 * A code's last decimal digit is an index here. The next is a tower, an aim, a branch or a power, and the rest is a slot
 * or a point of the field.
 */
const TYPES = [undefined, "call", "build", "upgrade", "sell", "aim", "power"] as const;
const BRANCHES = [undefined, 0, 1] as const;
const ROW = FIELD.width + 1;

/** A code that means nothing gives no command. */
export const orderCodes: Codec<Command | undefined> = {
  encode(command) {
    if (!command) return 0;
    const [detail, place] = partsOf(command);
    return TYPES.indexOf(command.type) + 10 * detail + 100 * place;
  },
  decode(code) {
    const [type, detail, slot] = [TYPES[code % 10], Math.floor(code / 10) % 10, Math.floor(code / 100)];
    const [tower, aim, branch, power] = [
      TOWER_KINDS[detail],
      AIMS[detail],
      BRANCHES[detail],
      POWER_NAMES[detail],
    ];
    if (type === "build") return tower && { type, slot, tower };
    if (type === "aim") return aim && { type, slot, aim };
    if (type === "power") return power && { type, power, x: slot % ROW, y: Math.floor(slot / ROW) };
    if (type === "upgrade" && branch !== undefined) return { type, slot, branch };
    return type === "call" ? { type } : type && { type, slot };
  },
};

function partsOf(command: Command): [detail: number, place: number] {
  switch (command.type) {
    case "call":
      return [0, 0];
    case "build":
      return [TOWER_KINDS.indexOf(command.tower), command.slot];
    case "upgrade":
      return [Math.max(0, BRANCHES.indexOf(command.branch)), command.slot];
    case "sell":
      return [0, command.slot];
    case "aim":
      return [AIMS.indexOf(command.aim), command.slot];
    case "power": {
      const { power, x, y } = command;
      const isOnField = x >= 0 && y >= 0 && x <= FIELD.width && y <= FIELD.height;
      // A point below the field stands for any that is off it.
      return [POWER_NAMES.indexOf(power), isOnField ? Math.round(y) * ROW + Math.round(x) : ROW * ROW];
    }
  }
}
