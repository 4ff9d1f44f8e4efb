// What would have helped against an enemy that has reached the base.
import { routeOf } from "../sim/enemies.ts";
import { rangeOf, weaponOf } from "../sim/guns.ts";
import { UNIT } from "../sim/map.ts";
import type { PowerName } from "../sim/powers/table.ts";
import { nearestOn } from "../sim/route.ts";
import { TOWER_KINDS, type TowerKind } from "../sim/rules.ts";
import { isHeavy, traitsOf } from "../sim/special-enemies/table.ts";
import { type DefenceState, type Enemy, type Tower } from "../sim/state.ts";

/** The towers that answer each cause, the best first, and the power for a challenge that bars them all. */
const ANSWERS = {
  noAirCover: [["flak", "rattler", "legend"], "tank"],
  noCover: [["rattler", "legend", "mortar", "rail"], "tank"],
  nearly: [[], "airstrike"],
  hides: [["legend", "mortar"], "tank"],
  flies: [["flak", "rattler", "legend"], "airstrike"],
  heavy: [["rail"], "airstrike"],
  armour: [["rail", "mortar"], "airstrike"],
  jams: [["rail", "mortar"], "airstrike"],
  adapts: [[], "airstrike"],
  helps: [["rattler", "rail"], "airstrike"],
  fast: [["frost"], "barricade"],
  crowd: [["mortar"], "airstrike"],
} as const satisfies Record<string, readonly [readonly TowerKind[], PowerName]>;

export type Cause = keyof typeof ANSWERS;

export interface Hint {
  readonly cause: Cause;
  readonly answer: { readonly tower: TowerKind } | { readonly power: PowerName };
  /** Money that lay idle, if it was enough to matter and there was something to spend it on. */
  readonly unspent?: number;
}

/** The share of its health below which one more hit would have done. */
const NEARLY = 0.15;
const FAST_SPEED = 30;
const MUCH_MONEY = 200;

export function hintFor(state: DefenceState, enemy: Enemy): Hint {
  const { money, towers, setup } = state;
  const cause = causeOf(state, enemy);
  const [kinds, power] = ANSWERS[cause];
  const tower = kinds.find((kind) => (setup.towers ?? TOWER_KINDS).includes(kind));
  const couldSpend = towers.filter(({ specialist }) => specialist).length < setup.map.slots.length;
  return {
    cause,
    answer: tower ? { tower } : { power },
    ...(money >= MUCH_MONEY && couldSpend && { unspent: money }),
  };
}

function causeOf(state: DefenceState, enemy: Enemy): Cause {
  const { rules } = state.setup;
  const traits = traitsOf(rules, enemy.kind);
  if (!state.towers.some((tower) => covers(state, tower, enemy)))
    return enemy.flies ? "noAirCover" : "noCover";
  if (enemy.hp <= NEARLY * enemy.fullHp) return "nearly";
  if (traits.hides) return "hides";
  if (traits.flies) return "flies";
  if (isHeavy(rules, enemy.kind)) return "heavy";
  if (traits.armour > 0) return "armour";
  if (traits.jams) return "jams";
  if (traits.adapts) return "adapts";
  if (traits.shields || traits.mendPercent > 0) return "helps";
  return traits.speed >= FAST_SPEED ? "fast" : "crowd";
}

/** Whether it can shoot at the enemy anywhere on its way. */
function covers(state: DefenceState, tower: Tower, enemy: Enemy): boolean {
  const { rules } = state.setup;
  const reach = rangeOf(rules, tower) * UNIT;
  return (
    weaponOf(rules, tower).hits !== (enemy.flies ? "ground" : "air") &&
    routeOf(state, enemy).legs.some((leg) => nearestOn(leg, tower).squaredGap <= reach * reach)
  );
}
