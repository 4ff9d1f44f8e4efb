import { type DefenceEvent, located, type Refusal } from "./events.ts";
import { UNIT } from "./map.ts";
import { TOP_LEVEL, TOWER_KINDS, type TowerKind } from "./rules.ts";
import { AIMS, type Command, type DefenceState, gunOf, type Tower, towerAt } from "./state.ts";
import { beginWave, callBonusOf, waveOf } from "./waves.ts";

/** With this many enemies on the field or on their way, no wave can be called. */
const MOST_ENEMIES = 1000;

/** Carries out a command at once, or refuses it with an event. It may come from untyped code. */
export function applyCommand(state: DefenceState, command: Command): DefenceEvent[] {
  if (state.outcome !== "playing") return [];
  const reason = reasonAgainst(state, command);
  if (reason) return [{ type: "refused", tick: state.tick, reason }];
  const events: DefenceEvent[] = [];
  if (command.type === "call") beginWave(state, callBonusOf(state), events);
  else if (command.type === "build") build(state, command.slot, command.tower, events);
  else changeTower(state, command, events);
  return events;
}

/** Why a command would do nothing. */
export function reasonAgainst(state: DefenceState, command: Command): Refusal | undefined {
  const { map, rules } = state.setup;
  const costs = (gun: Pick<Tower, "kind" | "level">): Refusal | undefined =>
    gunOf(rules, gun).price > state.money ? "money" : undefined;
  if (command.type === "call") {
    if (!waveOf(state.setup, state.wave + 1)) return "lastWave";
    return state.waiting.length + state.enemies.length >= MOST_ENEMIES ? "crowded" : undefined;
  }
  const tower = towerAt(state, command.slot);
  if (command.type === "build") {
    if (!TOWER_KINDS.includes(command.tower)) return "unknown";
    if (!Number.isInteger(command.slot) || !map.slots[command.slot]) return "noSlot";
    return tower ? "occupied" : costs({ kind: command.tower, level: 1 });
  }
  if (!["upgrade", "sell", "aim"].includes(command.type)) return "unknown";
  if (!tower) return map.slots[command.slot] ? "empty" : "noSlot";
  if (command.type === "upgrade")
    return tower.level === TOP_LEVEL ? "topLevel" : costs({ kind: tower.kind, level: tower.level + 1 });
  return command.type === "aim" && !AIMS.includes(command.aim) ? "unknown" : undefined;
}

export function refundOf({ setup }: DefenceState, { spent }: Tower): number {
  return Math.floor((spent * setup.rules.refundPercent) / 100);
}

function build(state: DefenceState, slot: number, kind: TowerKind, events: DefenceEvent[]): void {
  const [east, south] = state.setup.map.slots[slot] ?? [0, 0];
  const [x, y] = [east * UNIT, south * UNIT];
  const { price } = gunOf(state.setup.rules, { kind, level: 1 });
  const tower: Tower = { slot, kind, x, y, level: 1, aim: "first", target: 0, reloadTicks: 0, spent: price };
  state.money -= price;
  state.towers = [...state.towers, tower].sort((one, other) => one.slot - other.slot);
  events.push({ type: "built", slot, kind, price, ...located(state.tick, tower) });
}

function changeTower(
  state: DefenceState,
  command: Exclude<Command, { type: "call" | "build" }>,
  events: DefenceEvent[],
): void {
  const tower = towerAt(state, command.slot);
  if (!tower) return;
  const about = { slot: tower.slot, kind: tower.kind, ...located(state.tick, tower) };
  switch (command.type) {
    case "upgrade": {
      const { price } = gunOf(state.setup.rules, { kind: tower.kind, level: tower.level + 1 });
      state.money -= price;
      tower.spent += price;
      tower.level++;
      events.push({ type: "upgraded", price, ...about });
      break;
    }
    case "sell": {
      const refund = refundOf(state, tower);
      state.money += refund;
      state.towers = state.towers.filter((other) => other !== tower);
      events.push({ type: "sold", refund, ...about });
      break;
    }
    case "aim":
      tower.aim = command.aim;
      events.push({ type: "aimed", ...about });
  }
}
