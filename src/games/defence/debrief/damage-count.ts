import type { DefenceEvent } from "../sim/events.ts";
import { POWER_NAMES, type PowerName } from "../sim/powers/table.ts";
import { type DefenceState, sourceKeyOf, type Tower, towerAt } from "../sim/state.ts";

export interface TowerDealer {
  /** As it last stood. */
  readonly tower: Tower;
  readonly isSold: boolean;
  readonly dealt: number;
}

export interface PowerDealer {
  readonly power: PowerName;
  readonly uses: number;
  readonly dealt: number;
}

export type Dealer = TowerDealer | PowerDealer;

/** The health that each tower and power takes in a match. Give it the state before the first move. */
export class DamageCount {
  private readonly state: DefenceState;
  private readonly dealt: Record<string, number> = {};
  /** The last tower of each kind on each slot. A sold one's shots may still land, and its fires burn. */
  private readonly latest = new Map<string, Tower>();
  private readonly replaced: TowerDealer[] = [];
  private readonly uses = new Map<PowerName, number>();

  constructor(state: DefenceState) {
    this.state = state;
    state.dealt = this.dealt;
  }

  note(event: DefenceEvent): void {
    if (event.type === "powerUsed") this.uses.set(event.power, (this.uses.get(event.power) ?? 0) + 1);
    const tower = event.type === "built" && towerAt(this.state, event.slot);
    if (!tower) return;
    const key = sourceKeyOf(this.state.setup.map, { kind: tower.kind, fromX: tower.x, fromY: tower.y });
    const earlier = this.latest.get(key);
    if (earlier) this.replaced.push(this.dealerOf(key, earlier));
    this.latest.set(key, tower);
    this.dealt[key] = 0;
  }

  /** The most damage first. A tower that was sold before it hit anything was a slip of the hand. */
  list(): Dealer[] {
    const towers = [...this.replaced, ...[...this.latest].map(([key, tower]) => this.dealerOf(key, tower))];
    const powers = POWER_NAMES.flatMap((power) => {
      const uses = this.uses.get(power);
      return uses ? { power, uses, dealt: this.dealt[power] ?? 0 } : [];
    });
    return [...towers.filter(({ isSold, dealt }) => !isSold || dealt > 0), ...powers].sort(
      (one, other) => other.dealt - one.dealt,
    );
  }

  private dealerOf(key: string, tower: Tower): TowerDealer {
    return { tower, isSold: !this.state.towers.includes(tower), dealt: this.dealt[key] ?? 0 };
  }
}
