import { computed, type ReadonlySignal, signal } from "@preact/signals";
import {
  type Action,
  type Binding,
  COMMON_GROUPS,
  type ControlGroup,
  FIXED_ACTIONS,
  GROUP_SCOPES,
  menuAction,
  PAD_PLACE,
  steeringActions,
  stickCode,
  WAYS,
} from "./actions.ts";

/** Menus need these for themselves, even where they are bound to steering. */
const NEVER_MOVE_FOCUS = /^(Enter|Space|Tab|Escape|Pad\d+)$/;

/** The one table of what each code means. The router, the hints and the settings all read it. */
export class Bindings {
  private readonly added = signal(COMMON_GROUPS);
  private readonly table: ReadonlySignal<Map<Action, { group: ControlGroup; binding: Binding }>>;

  /** `rebound` gives the actions that the player has changed. */
  constructor(rebound: () => Readonly<Record<Action, Binding>>) {
    this.table = computed(() => {
      const rows = this.groups.flatMap((group) => {
        const taken = this.groups
          .filter((other) => meet(group, other))
          .flatMap(({ bindings }) => Object.keys(bindings).flatMap((action) => rebound()[action] ?? []));
        return Object.entries(group.bindings).map(([action, usual]) => {
          const free = (code: string): string =>
            group.later?.includes(action) && taken.includes(code) ? "" : code;
          const binding = rebound()[action] ?? [free(usual[0]), free(usual[1]), free(usual[2])];
          return [action, { group, binding }] as const;
        });
      });
      return new Map(rows);
    });
  }

  get groups(): readonly ControlGroup[] {
    return GROUP_SCOPES.flatMap((scope) => this.added.value.filter((group) => group.scope === scope));
  }

  add(group: ControlGroup): void {
    const taken = Object.keys(group.bindings).find((action) => this.has(action));
    if (taken) throw new RangeError(`There are two actions named "${taken}".`);
    this.added.value = [...this.added.value, group];
  }

  has(action: Action): boolean {
    return action in FIXED_ACTIONS || this.table.value.has(action);
  }

  of(action: Action): Binding {
    return this.rowOf(action).binding;
  }

  groupOf(action: Action): ControlGroup {
    return this.rowOf(action).group;
  }

  /** An action's codes on the keyboard and mouse, or on a pad. */
  codesOf(action: Action, onPad: boolean): string[] {
    const fixed = FIXED_ACTIONS[action]?.filter((code) => /^(Pad|Stick)/.test(code) === onPad);
    return fixed ?? this.of(action).filter((code, place) => code !== "" && (place === PAD_PLACE) === onPad);
  }

  fixedActionsOf(code: string): Action[] {
    return Object.keys(FIXED_ACTIONS).filter((action) => FIXED_ACTIONS[action]?.includes(code));
  }

  /** All that a code means, the fixed actions first. The keys that steer move through menus too. */
  actionsOf(code: string): Action[] {
    const stick = WAYS.filter((way) => stickCode(way) === code).map((way) => `${way}1`);
    const bound = this.boundTo(code);
    const ways = WAYS.filter((way) => steeringActions(way).some((action) => bound.includes(action)));
    const inMenus = NEVER_MOVE_FOCUS.test(code) ? [] : ways.map(menuAction);
    return [...this.fixedActionsOf(code), ...inMenus, ...stick, ...bound];
  }

  /** The other actions that a code would set off at the same time. */
  clashesOf(action: Action, code: string): Action[] {
    const own = this.groupOf(action);
    return this.boundTo(code).filter((other) => other !== action && meet(own, this.groupOf(other)));
  }

  /** The actions that the player can rebind, and that have this code. */
  boundTo(code: string): Action[] {
    const bound: Action[] = [];
    this.table.value.forEach(({ binding }, action) => code && binding.includes(code) && bound.push(action));
    return bound;
  }

  private rowOf(action: Action): { group: ControlGroup; binding: Binding } {
    const row = this.table.value.get(action);
    if (!row) throw new RangeError(`No control group has an action named "${action}".`);
    return row;
  }
}

/** Whether two groups are ever in use together. */
function meet(one: ControlGroup, other: ControlGroup): boolean {
  if (one === other || one.scope === "always" || other.scope === "always") return true;
  return one.scope === other.scope && (one.isShared ?? other.isShared ?? false);
}
