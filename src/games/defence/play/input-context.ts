import { type Action, seatedCode, STEPS, type Way } from "../../../engine/input/actions.ts";
import { type InputContext, onFire, onSteering, type Press } from "../../../engine/input/context.ts";
import { connectedPads } from "../../../engine/input/gamepads.ts";
import type { HeldButtons } from "../../../engine/input/held-buttons.ts";
import { POWER_NAMES, type PowerName } from "../sim/powers/table.ts";
import { TOWER_KINDS } from "../sim/rules.ts";
import { stepAlongBar } from "./bar.ts";
import type { DefenceRun } from "./defence-run.ts";
import { BOTH_BRANCHES } from "./fork.ts";
import type { Steering } from "./mode.ts";
import type { Pixel } from "./picking.ts";

export const POWER_ACTIONS: Readonly<Record<PowerName, Action>> = {
  airstrike: "airstrike",
  barricade: "barricade",
  tank: "ownTank",
};

/** What keys and pads do on a map, in play and in a pause. */
export function defenceContext(run: DefenceRun, held: HeldButtons): InputContext {
  const { controls } = run;
  /** At a fork, what chooses a tower chooses a specialist. */
  const pickOr = (index: number, otherwise: () => void) => (): void => {
    const branch = BOTH_BRANCHES[index];
    if (controls.fork && branch !== undefined) controls.fork.branch.value = branch;
    else otherwise();
  };
  return {
    layer: "game",
    once: {
      ...onFire(() => controls.confirm()),
      ...Object.fromEntries(
        TOWER_KINDS.map((kind, index) => [`tower${index + 1}`, pickOr(index, () => controls.choose(kind))]),
      ),
      ...Object.fromEntries(
        POWER_NAMES.map((power) => [POWER_ACTIONS[power], () => controls.togglePower(power)]),
      ),
      preview: () => controls.togglePreview(),
      previousSlot: () => controls.cycle(-1),
      nextSlot: () => controls.cycle(1),
      previousTower: pickOr(0, () => stepAlongBar(run, -1)),
      nextTower: pickOr(1, () => stepAlongBar(run, 1)),
      sell: () => controls.sell(),
      aim: () => controls.cycleAim(),
      call: () => controls.call(),
      speed: () => run.cycleSpeed(),
    },
    repeating: onSteering((way, press) => controls.steer(steeringOf(way, press, held))),
  };
}

function steeringOf(way: Way, { code, seat, repeat }: Press, held: HeldButtons): Steering {
  const codes = [seat === undefined ? code : seatedCode(code, seat)];
  const push = (): Pixel => (code.startsWith("Stick.") ? stickToward(STEPS[way]) : undefined) ?? STEPS[way];
  return { way: STEPS[way], repeat, push: () => (held.newestHeld(codes) ? push() : undefined) };
}

/** The router knows only a stick's four ways, and an aim wants its angle and its tilt too. */
function stickToward(way: Pixel): Pixel | undefined {
  return connectedPads()
    .filter(({ mapping }) => mapping === "standard")
    .map(({ axes: [x = 0, y = 0] }) => ({ x, y }))
    .find(({ x, y }) => x * way.x + y * way.y > 0.2);
}
