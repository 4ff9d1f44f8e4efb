import { signal } from "@preact/signals";
import type { Display } from "../../../engine/display/display.ts";
import { defencePresentation } from "../presentation.ts";
import { TOWER_KINDS, type TowerKind } from "../sim/rules.ts";
import { AIMS, type Command, type DefenceState, type Tower, towerAt } from "../sim/state.ts";
import type { DefenceView } from "../view/defence-view.ts";
import { type Pixel, type Projection, slotAt, slotToward } from "./picking.ts";

const FINGER_SLACK = 12;
const MESSAGE_MS = 3500;

interface ControlledRun {
  readonly state: DefenceState;
  readonly mayOrder: boolean;
  order(command: Command): void;
}

/** What the player has chosen and is pointing at, and the commands that follow from it. */
export class TowerControls {
  /** The tower that an empty slot would get. */
  readonly kind = signal<TowerKind>("legend");
  readonly selected = signal<number | undefined>(undefined);
  readonly hovered = signal<number | undefined>(undefined);
  /** A passing line over the field, such as why a command did nothing. */
  readonly message = signal("");
  private readonly run: ControlledRun;
  private readonly display: Display;
  /** Where the keyboard takes up again. */
  private lastSlot = 0;
  private messageTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(run: ControlledRun, display: Display) {
    this.run = run;
    this.display = display;
  }

  /** The slot that has the marker. The dock describes it, and keys act on it. */
  get marked(): number | undefined {
    return this.hovered.value ?? this.selected.value;
  }

  get tower(): Tower | undefined {
    return towerAt(this.run.state, this.marked);
  }

  choose(kind: TowerKind): void {
    this.kind.value = kind;
    for (const slot of [this.hovered, this.selected])
      if (towerAt(this.run.state, slot.value)) slot.value = undefined;
  }

  cycleKind(step: number): void {
    this.choose(
      TOWER_KINDS.at((TOWER_KINDS.indexOf(this.kind.value) + step) % TOWER_KINDS.length) ?? "legend",
    );
  }

  select(slot: number | undefined): void {
    this.selected.value = slot;
    this.lastSlot = slot ?? this.lastSlot;
  }

  hover(pixel: Pixel | undefined): void {
    this.hovered.value = pixel && slotAt(this.run.state.setup.map.slots, this.project, pixel, 0);
  }

  /** A click builds at once, since hovering has shown the range. A finger's first tap shows it, and the second builds. */
  press(pixel: Pixel, finger: boolean): void {
    const { state, mayOrder } = this.run;
    const slot = slotAt(state.setup.map.slots, this.project, pixel, finger ? FINGER_SLACK : 0);
    const isFree = slot !== undefined && !towerAt(state, slot);
    const builds = mayOrder && isFree && (!finger || slot === this.selected.value);
    if (builds) this.build(slot);
    if (!(builds && finger)) this.select(builds ? undefined : slot);
  }

  move(way: Pixel): void {
    const from = this.marked;
    this.hovered.value = undefined;
    this.select(
      from === undefined
        ? this.lastSlot
        : slotToward(this.run.state.setup.map.slots, this.project, from, way),
    );
  }

  /** Goes through the slots in the map's order. */
  cycle(step: number): void {
    const { length } = this.run.state.setup.map.slots;
    const from = this.marked;
    this.hovered.value = undefined;
    this.select(from === undefined ? this.lastSlot : (from + step + length) % length);
  }

  /** Builds on the marked slot, or upgrades what stands there. */
  confirm(): void {
    const slot = this.marked;
    if (slot === undefined) this.cycle(0);
    else if (this.tower) this.run.order({ type: "upgrade", slot });
    else this.build(slot);
  }

  sell(): void {
    if (this.tower) this.run.order({ type: "sell", slot: this.tower.slot });
  }

  cycleAim(): void {
    const { tower } = this;
    if (tower)
      this.run.order({ type: "aim", slot: tower.slot, aim: AIMS[AIMS.indexOf(tower.aim) + 1] ?? AIMS[0] });
  }

  call(): void {
    this.run.order({ type: "call" });
  }

  say(message: string): void {
    this.message.value = message;
    clearTimeout(this.messageTimer);
    this.messageTimer = setTimeout(() => (this.message.value = ""), MESSAGE_MS);
  }

  /** Puts the range and the tower to be on the field, or takes them off it. */
  showCursor(shown: boolean): void {
    const slot = this.marked;
    this.view.cursor = shown && slot !== undefined ? { slot, kind: this.kind.value } : undefined;
    this.display.redraw();
  }

  private build(slot: number): void {
    this.run.order({ type: "build", slot, tower: this.kind.value });
  }

  private get view(): DefenceView {
    return this.display.canvas.viewOf(defencePresentation);
  }

  private readonly project: Projection = (point, height) =>
    this.display.inWindow(this.view.pixelOf(point, height));
}
