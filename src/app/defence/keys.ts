import { TOWER_KINDS } from "../../defence/sim/rules.ts";
import type { DefenceRun } from "./run.ts";

const WAYS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowUp: [0, -1], KeyW: [0, -1], ArrowDown: [0, 1], KeyS: [0, 1],
  ArrowLeft: [-1, 0], KeyA: [-1, 0], ArrowRight: [1, 0], KeyD: [1, 0],
}; // prettier-ignore

const ACTIONS: Readonly<Record<string, (run: DefenceRun) => void>> = {
  KeyQ: ({ desk }) => desk.cycle(-1),
  KeyE: ({ desk }) => desk.cycle(1),
  Enter: ({ desk }) => desk.confirm(),
  NumpadEnter: ({ desk }) => desk.confirm(),
  Space: ({ desk }) => desk.confirm(),
  KeyX: ({ desk }) => desk.sell(),
  KeyT: ({ desk }) => desk.cycleAim(),
  KeyN: ({ desk }) => desk.call(),
  KeyF: (run) => run.cycleSpeed(),
};

/** Returns whether the key is one of the tower defence's. Only moving repeats. */
export function handleDefenceKey(run: DefenceRun, code: string, repeat: boolean): boolean {
  const way = WAYS[code];
  const kind = TOWER_KINDS[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
  if (way) run.desk.move({ x: way[0], y: way[1] });
  else if (kind) run.desk.choose(kind);
  else if (!repeat) ACTIONS[code]?.(run);
  return (way ?? kind ?? ACTIONS[code]) !== undefined;
}
