import type { Outcome } from "../../../engine/core/simulation.ts";
import { UNIT } from "./map.ts";
import { POWER_NAMES } from "./powers/table.ts";
import { cooldownOf } from "./powers/use-power.ts";
import type { EnemyKind, TowerKind } from "./rules.ts";
import type { SpecialistName } from "./specialists/table.ts";
import { type Aim, type DefenceState, isJammed } from "./state.ts";

/** What can be seen of a match, as plain JSON. Positions are centres, in map units. */
export interface DefenceSnapshot {
  game: "defence";
  tick: number;
  outcome: Outcome;
  /** The number of a built-in map, or 0. */
  stage: number;
  money: number;
  lives: number;
  /** The latest to begin, or 1 before any has. */
  wave: number;
  slots: { x: number; y: number }[];
  /** `target` is an enemy's id, or null. */
  towers: {
    slot: number;
    kind: TowerKind;
    level: number;
    aim: Aim;
    target: number | null;
    specialist?: SpecialistName;
    jammed?: true;
  }[];
  /** Those on the field. No tower can aim at one that is `hidden`. A boss has a `phase` from its second on, which is 1. */
  enemies: { id: number; kind: EnemyKind; x: number; y: number; hp: number; hidden?: true; phase?: number }[];
  /** The ticks until each power is ready, once any has been used. */
  cooldowns?: Record<string, number>;
}

export function snapshot(state: DefenceState): DefenceSnapshot {
  return {
    game: "defence",
    tick: state.tick,
    outcome: state.outcome,
    stage: state.setup.mapNumber,
    money: state.money,
    lives: state.lives,
    wave: Math.max(1, state.wave),
    slots: state.setup.map.slots.map(([x, y]) => ({ x, y })),
    towers: state.towers.map((tower) => ({
      slot: tower.slot,
      kind: tower.kind,
      level: tower.level,
      aim: tower.aim,
      target: tower.target || null,
      ...(tower.specialist && { specialist: tower.specialist }),
      ...(isJammed(state, tower) && { jammed: true }),
    })),
    enemies: state.enemies.map(({ id, kind, x, y, hp, status }) => ({
      ...{ id, kind, x: x / UNIT, y: y / UNIT, hp },
      ...(status?.sight === 0 && { hidden: true }),
      ...(status && status.phase > 0 && { phase: status.phase }),
    })),
    ...(state.powers && {
      cooldowns: Object.fromEntries(POWER_NAMES.map((power) => [power, cooldownOf(state, power)])),
    }),
  };
}
