import { type DefenceEvent, located, type Refusal } from "./events.ts";
import { isAt } from "./features/table.ts";
import { UNIT } from "./map.ts";
import { reasonAgainstPower, usePower } from "./powers/use-power.ts";
import { TOP_LEVEL, TOWER_KINDS, type TowerKind } from "./rules.ts";
import { updateCooling } from "./specialists/cooling.ts";
import { removeMinesOf } from "./specialists/mines.ts";
import { type Branch, BRANCHES, SPECIALIST_LEVEL } from "./specialists/table.ts";
import { type Armed, gunOf } from "./guns.ts";
import { AIMS, type Command, type DefenceState, type Tower, towerAt } from "./state.ts";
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
  else if (command.type === "power") usePower(state, command, events);
  else if (command.type === "build") build(state, command.slot, command.tower, events);
  else changeTower(state, command, events);
  if (events.some(changesCooling)) updateCooling(state);
  return events;
}

function changesCooling({ type }: DefenceEvent): boolean {
  return type === "built" || type === "upgraded" || type === "sold";
}

/** Why a command would do nothing. */
export function reasonAgainst(state: DefenceState, command: Command): Refusal | undefined {
  const { map, rules, towers = TOWER_KINDS } = state.setup;
  const costs = (gun: Armed): Refusal | undefined =>
    gunOf(rules, gun).price > state.money ? "money" : undefined;
  if (command.type === "call") {
    if (!waveOf(state.setup, state.wave + 1)) return "lastWave";
    return state.waiting.length + state.enemies.length >= MOST_ENEMIES ? "crowded" : undefined;
  }
  if (command.type === "power") return reasonAgainstPower(state, command);
  const tower = towerAt(state, command.slot);
  if (command.type === "build") {
    if (!TOWER_KINDS.includes(command.tower)) return "unknown";
    if (!towers.includes(command.tower)) return "barred";
    if (!Number.isInteger(command.slot) || !map.slots[command.slot]) return "noSlot";
    return tower ? "occupied" : costs({ kind: command.tower, level: 1 });
  }
  if (!["upgrade", "sell", "aim"].includes(command.type)) return "unknown";
  if (!tower) return map.slots[command.slot] ? "empty" : "noSlot";
  if (command.type === "upgrade") {
    const next = upgradeOf(tower, command.branch);
    return next ? costs(next) : "topLevel";
  }
  return command.type === "aim" && !AIMS.includes(command.aim) ? "unknown" : undefined;
}

/** What a tower becomes by its next upgrade. At level 3 that takes a branch. */
export function upgradeOf({ kind, level }: Armed, branch?: Branch): Armed | undefined {
  if (level < TOP_LEVEL) return { kind, level: level + 1 };
  const specialist = level === TOP_LEVEL && (branch === 0 || branch === 1) && BRANCHES[kind][branch];
  return specialist ? { kind, level: SPECIALIST_LEVEL, specialist } : undefined;
}

export function refundOf({ setup }: DefenceState, { spent }: Tower): number {
  return Math.floor((spent * setup.rules.refundPercent) / 100);
}

function build(state: DefenceState, slot: number, kind: TowerKind, events: DefenceEvent[]): void {
  const [east, south] = state.setup.map.slots[slot] ?? [0, 0];
  const [x, y] = [east * UNIT, south * UNIT];
  const { price } = gunOf(state.setup.rules, { kind, level: 1 });
  const tower: Tower = {
    slot,
    kind,
    x,
    y,
    level: 1,
    aim: "first",
    target: 0,
    reloadTicks: 0,
    spent: price,
    specialist: undefined,
    onHill: undefined,
    cooled: undefined,
    jammedUntil: undefined,
    streak: undefined,
  };
  if (isAt(state.setup.map, "hill", [east, south])) tower.onHill = true;
  state.money -= price;
  state.towers = [...state.towers, tower].sort((one, other) => one.slot - other.slot);
  events.push({ type: "built", slot, kind, price, ...located(state.tick, tower) });
}

function changeTower(
  state: DefenceState,
  command: Exclude<Command, { type: "call" | "build" | "power" }>,
  events: DefenceEvent[],
): void {
  const tower = towerAt(state, command.slot);
  if (!tower) return;
  const about = { slot: tower.slot, kind: tower.kind, ...located(state.tick, tower) };
  switch (command.type) {
    case "upgrade": {
      const next = upgradeOf(tower, command.branch) ?? tower;
      const { price } = gunOf(state.setup.rules, next);
      state.money -= price;
      tower.spent += price;
      Object.assign(tower, next);
      events.push({
        type: "upgraded",
        price,
        ...about,
        ...(next.specialist && { specialist: next.specialist }),
      });
      break;
    }
    case "sell": {
      const refund = refundOf(state, tower);
      state.money += refund;
      state.towers = state.towers.filter((other) => other !== tower);
      removeMinesOf(state, tower);
      events.push({ type: "sold", refund, ...about });
      break;
    }
    case "aim":
      tower.aim = command.aim;
      events.push({ type: "aimed", ...about });
  }
}
