// What a run can gain between stages. An upgrade only changes the next setup, so a replay needs none of this.
import { createRandom, pick } from "../../../../engine/core/random.ts";
import { CELL } from "../../sim/field.ts";
import type { Rules } from "../../sim/rules.ts";
import { type Carried, type TankSetup, TOP_LEVEL } from "../../sim/state.ts";
import { planOf } from "../stage-plans.ts";

interface Upgrade {
  /** How often it can be taken. */
  readonly levels: number;
  /** The values that this level, from 1, changes. */
  readonly rules?: (rules: Rules, level: number) => Partial<Rules>;
  /** What it gives each player, once. */
  readonly gift?: (player: Carried) => Partial<Carried>;
}

const SECOND = 60;
/** Carriers, by their order of arrival, that lie between the table's own. */
const EXTRA_CARRIERS = [2, 7, 12];

export const UPGRADES = {
  engine: { levels: 3, rules: ({ playerSpeed }) => ({ playerSpeed: playerSpeed + 2 }) },
  shells: { levels: 3, rules: ({ playerBulletSpeed }) => ({ playerBulletSpeed: playerBulletSpeed + 10 }) },
  magazine: { levels: 2, rules: ({ playerBullets }) => ({ playerBullets: playerBullets + 1 }) },
  loader: { levels: 3, rules: ({ repeatTicks }) => ({ repeatTicks: repeatTicks - 3 }) },
  shield: { levels: 2, rules: ({ shieldTicks }) => ({ shieldTicks: shieldTicks + 3 * SECOND }) },
  veteran: { levels: 2, rules: (_, level) => ({ leastStars: level }) },
  supplies: {
    levels: EXTRA_CARRIERS.length,
    rules: ({ carriers }, level) => ({ carriers: [...carriers, ...EXTRA_CARRIERS.slice(level - 1, level)] }),
  },
  magnet: { levels: 2, rules: (_, level) => ({ pickupRange: (1 + 2 * level) * CELL }) },
  batteries: { levels: 2, rules: (_, level) => ({ powerUpPercent: 100 + 50 * level }) },
  mason: { levels: 3, rules: (_, level) => ({ wallMendTicks: (40 - 10 * level) * SECOND }) },
  jammer: { levels: 3, rules: ({ firePercent }) => ({ firePercent: firePercent - 5 }) },
  // These never run out, so that there are always three to choose from.
  life: { levels: Infinity, gift: ({ lives = 0 }) => ({ lives: lives + 1 }) },
  stars: { levels: Infinity, gift: ({ stars = 0 }) => ({ stars: Math.min(stars + 2, TOP_LEVEL) }) },
  boat: { levels: Infinity, gift: () => ({ boat: true }) },
} satisfies Record<string, Upgrade>;

export type UpgradeName = keyof typeof UPGRADES;
export const UPGRADE_NAMES = Object.keys(UPGRADES) as UpgradeName[];

const OFFERED = 3;

export function levelOf({ upgrades = [] }: TankSetup, name: UpgradeName): number {
  return upgrades.filter((taken) => taken === name).length;
}

/** The three to choose from after this stage. They follow from its setup, so a reload draws no others. */
export function offerAfter(setup: TankSetup): UpgradeName[] {
  const random = createRandom(setup.seed ^ Math.imul(setup.stageNumber, 7919));
  const open = UPGRADE_NAMES.filter((name) => levelOf(setup, name) < UPGRADES[name].levels);
  const lasting = open.filter((name) => UPGRADES[name].levels < Infinity);
  const offer: UpgradeName[] = [];
  while (offer.length < OFFERED) {
    // At most one gift, as long as there is anything else.
    const kept = lasting.filter((name) => !offer.includes(name));
    const isLast = offer.length === OFFERED - 1;
    offer.push(
      pick(random, kept.length > 0 && !isLast ? kept : open.filter((name) => !offer.includes(name))),
    );
  }
  return offer;
}

/** A setup with one more level of an upgrade. */
export function upgraded(setup: TankSetup, name: UpgradeName): TankSetup {
  const { rules: change, gift }: Upgrade = UPGRADES[name];
  const rules = { ...setup.rules, ...change?.(setup.rules, levelOf(setup, name) + 1) };
  return {
    ...setup,
    rules,
    plan: planOf(rules, setup.stageNumber, setup.players.length),
    players: setup.players.map((player) => ({ ...player, ...gift?.({ lives: rules.lives, ...player }) })),
    upgrades: [...(setup.upgrades ?? []), name],
  };
}
