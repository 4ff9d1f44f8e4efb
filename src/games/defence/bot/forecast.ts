// A rough reckoning of what each tower would do to each group. It only suggests: the simulation judges.
import { isAt, NIGHT_SIGHT } from "../sim/features/table.ts";
import { type Armed, damageKindOf, gunOf, rangeOf, weaponOf } from "../sim/guns.ts";
import { type Group, UNIT } from "../sim/map.ts";
import { routeThrough } from "../sim/route.ts";
import { type Traits, traitsOf } from "../sim/special-enemies/table.ts";
import type { SpecialistName } from "../sim/specialists/table.ts";
import type { DefenceSetup } from "../sim/state.ts";
import { healthOf, ticksIn } from "../sim/waves.ts";
import { exposedPieces, lengthInRange, type Piece } from "./coverage.ts";

export interface Threat extends Group {
  /** Its place among all the map's groups. */
  readonly index: number;
  readonly wave: number;
  readonly health: number;
  readonly traits: Traits;
}

export interface Effect {
  /** The share of the group's health that the tower takes. */
  readonly damage: number;
  /** The share that it adds to the damage of every tower, by slowing, marking or revealing. */
  readonly help: number;
}

/** A specialist's job, as a factor on its damage, as a splash in map units, or as help to other towers. */
const JOB_WORTH: Record<SpecialistName, { factor?: number; splash?: number; help?: number }> = {
  spotter: { help: 0.25 },
  hunter: { factor: 1.5 },
  shredder: { factor: 1.2, help: 0.05 },
  torch: { factor: 1.5 },
  miner: { factor: 1.5 },
  hammer: { help: 0.2 },
  glacier: { help: 0.5 },
  cooler: { help: 0.4 },
  lance: { splash: 100 },
  breaker: { factor: 1.8 },
  arc: { splash: 180 },
  harpoon: { help: 0.6 },
};
/** About how much of a route a whole defence covers, in map units. */
const DEFENDED = 1500;
const NO_EFFECT: Effect = { damage: 0, help: 0 };

export class Forecast {
  /** By wave, from 0. */
  readonly waves: readonly (readonly Threat[])[];
  private readonly setup: DefenceSetup;
  private readonly pieces = new Map<number, Piece[]>();
  private readonly towers = new Map<string, (threat: Threat) => Effect>();

  constructor(setup: DefenceSetup) {
    this.setup = setup;
    let index = 0;
    this.waves = setup.map.waves.map((groups, before) =>
      groups.map((group) => ({
        ...group,
        index: index++,
        wave: before + 1,
        health: healthOf(setup, group.kind, before + 1),
        traits: traitsOf(setup.rules, group.kind),
      })),
    );
  }

  effectsOf(slot: number, { kind, level, specialist }: Armed): (threat: Threat) => Effect {
    const key = `${slot} ${specialist ?? kind} ${level}`;
    const known = this.towers.get(key);
    if (known) return known;
    const { map, rules } = this.setup;
    const at = map.slots[slot] ?? [0, 0];
    const tower = { kind, level, specialist, onHill: isAt(map, "hill", at) };
    const full = rangeOf(rules, tower);
    const range = map.night && specialist !== "spotter" ? Math.min(full, (full + 2 * NIGHT_SIGHT) / 3) : full;
    const covered: number[] = [];
    const effects: Effect[] = [];
    const effectOn = (threat: Threat): Effect =>
      (effects[threat.index] ??= this.reckon(
        tower,
        threat,
        (covered[pathOf(threat)] ??= lengthInRange(this.piecesOf(threat), at, range)),
      ));
    this.towers.set(key, effectOn);
    return effectOn;
  }

  private piecesOf(threat: Threat): Piece[] {
    const { map } = this.setup;
    const pieces =
      this.pieces.get(pathOf(threat)) ??
      exposedPieces(map, routeThrough(map.routes[threat.route - 1] ?? []), threat.traits.flies);
    this.pieces.set(pathOf(threat), pieces);
    return pieces;
  }

  private reckon(tower: Armed, { traits, health, count, gap }: Threat, covered: number): Effect {
    const gun = gunOf(this.setup.rules, tower);
    const { hits, pierces } = weaponOf(this.setup.rules, tower);
    if (covered === 0 || hits === (traits.flies ? "ground" : "air")) return NO_EFFECT;
    const { factor = 1, splash = gun.splash, help = 0 } = tower.specialist ? JOB_WORTH[tower.specialist] : {};
    const speed = traits.speed / UNIT;
    const ticks = covered / speed + (count - 1) * Math.min(ticksIn(gap), covered / speed);
    const resisted = traits.resists?.[damageKindOf(tower)] ?? 0;
    const hit = (factor * Math.max(1, gun.damage - (pierces ? 0 : traits.armour)) * (100 - resisted)) / 100;
    // Part of the last hit on each enemy is wasted.
    const useful = Math.min(health, (hit * health) / (health + hit / 2));
    const victims = Math.min(count, 1 + (1.3 * splash) / Math.max(15, ticksIn(gap) * speed));
    const slowing = (0.8 * gun.slowPercent) / (100 - gun.slowPercent);
    const revealing = traits.hides && tower.kind === "legend" ? 1 : 0;
    return {
      damage: (useful * victims * ticks) / gun.reloadTicks / (health * count),
      help: (slowing + revealing + help) * Math.min(1, covered / DEFENDED),
    };
  }
}

/** What flies and what drives are exposed on different parts of a route. */
function pathOf({ route, traits }: Threat): number {
  return 2 * route + Number(traits.flies);
}
