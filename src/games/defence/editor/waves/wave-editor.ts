import { batch, computed, signal } from "@preact/signals";
import { MathUtils } from "three";
import { canStep, type UndoHistory } from "../../../../engine/editing/undo-history.ts";
import { LIMITS } from "../../maps/schema.ts";
import type { Group } from "../../sim/map.ts";
import { type EnemyKind, RULES } from "../../sim/rules.ts";
import { isHeavy } from "../../sim/special-enemies/table.ts";
import type { MapDraft } from "../draft.ts";
import type { MapEditor } from "../map-editor.ts";
import { curveOf, healthIn } from "./curve.ts";
import { type ChosenList, edited, type ListEdit, withItem } from "./list-edits.ts";
import { endOf } from "./timing.ts";

const NEW_GROUP: Group = { kind: "truck", count: 5, at: 0, gap: 1, route: 1 };
const MOST_IN_NEW_WAVE = 40;

/** The wave and the group in hand, and the changes to them. Each is a step of the map editor's history. */
export class WaveEditor {
  readonly curve = computed(() => curveOf(this.editor.map.value));
  /** The chosen group as a drag has it so far. */
  readonly dragged = signal<Group | undefined>(undefined);
  private readonly editor: MapEditor;
  private readonly chosenWave = signal(0);
  private readonly chosenGroup = signal(0);
  /** The number that the last step changed, while more changes to it may join that step. */
  private lastStep: { readonly number: string; readonly history: UndoHistory } | undefined;

  constructor(editor: MapEditor) {
    this.editor = editor;
  }

  get waves(): ChosenList<readonly Group[]> {
    return listOf(this.editor.map.value.waves, this.chosenWave.value);
  }

  get groups(): ChosenList<Group> {
    const { items, chosen } = this.waves;
    return listOf(items[chosen] ?? [], this.chosenGroup.value);
  }

  get group(): Group | undefined {
    const { items, chosen } = this.groups;
    return this.dragged.value ?? items[chosen];
  }

  /** Both count from 0. */
  choose(wave: number, group = 0): void {
    batch(() => {
      this.dropDrag();
      this.chosenWave.value = wave;
      this.chosenGroup.value = group;
    });
  }

  /** It is of Trucks, with about the health of the wave before it. */
  addWave(): void {
    const { chosen } = this.waves;
    const map = this.editor.map.value;
    const trucks = (this.curve.value[chosen]?.health ?? 0) / healthIn(map, chosen + 1, NEW_GROUP.kind);
    const count = MathUtils.clamp(Math.ceil(trucks), NEW_GROUP.count, MOST_IN_NEW_WAVE);
    this.setWaves(withItem(this.waves, [{ ...NEW_GROUP, count, route: this.route }], LIMITS.waves));
  }

  editWaves(edit: ListEdit): void {
    this.setWaves(edited(this.waves, edit, LIMITS.waves));
  }

  /** It follows the chosen group, on the same route. */
  addGroup(kind: EnemyKind): void {
    const { group, route } = this;
    const at = group ? Math.min(LIMITS.seconds, Math.floor(endOf(group)) + 1) : 0;
    const count = isHeavy(RULES, kind) ? 1 : NEW_GROUP.count;
    this.setGroups(withItem(this.groups, { ...NEW_GROUP, kind, count, at, route }, LIMITS.groups));
  }

  editGroups(edit: ListEdit): void {
    this.setGroups(edited(this.groups, edit, LIMITS.groups));
  }

  changeGroup(changes: Partial<Group>, number?: string): void {
    const { items, chosen } = this.groups;
    const group = items[chosen];
    if (group) this.setGroups({ items: items.with(chosen, { ...group, ...changes }), chosen }, number);
  }

  /** One undo takes back a whole number, however many presses made it. */
  setGroupNumber(part: "count" | "at" | "gap", value: number): void {
    this.changeGroup({ [part]: value }, `${part} ${this.waves.chosen} ${this.groups.chosen}`);
  }

  setMapNumber(part: "growth" | "break" | "start", value: number): void {
    this.change({ [part]: value }, part);
  }

  endDrag(): void {
    const group = this.dragged.value;
    if (group) this.changeGroup(group);
  }

  /** Returns whether there was one. */
  dropDrag(): boolean {
    const wasDragging = this.dragged.value !== undefined;
    this.dragged.value = undefined;
    return wasDragging;
  }

  /** Undoes or redoes, and shows the first wave and group that this changes. */
  stepHistory(step: -1 | 1): void {
    if (this.dropDrag()) return;
    batch(() => {
      const before = this.waves.items;
      this.editor.stepHistory(step);
      const after = this.waves.items;
      const wave = firstChange(before, after);
      if (wave !== undefined) this.choose(wave, firstChange(before[wave] ?? [], after[wave] ?? []));
    });
  }

  private get route(): number {
    return MathUtils.clamp(this.group?.route ?? 1, 1, this.editor.map.value.routes.length);
  }

  private setGroups(groups: ChosenList<Group> | undefined, number?: string): void {
    const { items, chosen } = this.waves;
    if (groups)
      this.setWaves({ items: items.toSpliced(chosen, 1, groups.items), chosen }, groups.chosen, number);
  }

  private setWaves(waves: ChosenList<readonly Group[]> | undefined, group = 0, number?: string): void {
    if (!waves) return;
    batch(() => {
      this.change({ waves: waves.items }, number);
      this.choose(waves.chosen, group);
    });
  }

  private change(changes: Partial<MapDraft>, number?: string): void {
    const { editor, lastStep } = this;
    const before = editor.history;
    editor.change(changes, lastStep?.history === before && lastStep.number === number);
    const { history } = editor;
    if (history === before) return;
    // A number that is back where it began has no step left to join.
    this.lastStep = number && !canStep(history, 1) ? { number, history } : undefined;
  }
}

function listOf<Item>(items: readonly Item[], chosen: number): ChosenList<Item> {
  return { items, chosen: MathUtils.clamp(chosen, 0, items.length - 1) };
}

function firstChange(before: readonly unknown[], after: readonly unknown[]): number | undefined {
  const index = (before.length > after.length ? before : after).findIndex(
    (_, at) => JSON.stringify(before[at]) !== JSON.stringify(after[at]),
  );
  return index < 0 ? undefined : index;
}
