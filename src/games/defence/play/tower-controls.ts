import { signal } from "@preact/signals";
import type { Display } from "../../../engine/display/display.ts";
import { reasonAgainst } from "../sim/commands.ts";
import type { PowerName } from "../sim/powers/table.ts";
import { type EnemyKind, TOP_LEVEL, TOWER_KINDS, type TowerKind } from "../sim/rules.ts";
import { AIMS, type Tower, towerAt } from "../sim/state.ts";
import type { Cursor } from "../view/cursor.ts";
import { t } from "../words/index.ts";
import { FieldView } from "./field-view.ts";
import { firstAim } from "./first-aim.ts";
import { Fork } from "./fork.ts";
import { Hurry } from "./hurry.ts";
import type { ControlledRun, Mode, Steering } from "./mode.ts";
import { type Pixel, slotAt, slotToward } from "./picking.ts";
import { PowerAim } from "./power-aim.ts";
import { WavePreview } from "./wave-preview.ts";

const FINGER_SLACK = 12;
const MESSAGE_MS = 3500;

/** What the player has chosen and is pointing at, and the commands that follow from it. */
export class TowerControls {
  /** The tower that an empty slot would get. */
  readonly kind = signal<TowerKind>("legend");
  readonly selected = signal<number | undefined>(undefined);
  readonly hovered = signal<number | undefined>(undefined);
  readonly mode = signal<Mode | undefined>(undefined);
  /** A passing line over the field, such as why a command did nothing. */
  readonly message = signal("");
  /** The towers that this match allows. */
  readonly kinds: readonly TowerKind[];
  readonly field: FieldView;
  private readonly run: ControlledRun;
  private readonly hurry = new Hurry();
  /** Where the keyboard takes up again. */
  private lastSlot = 0;
  /** Where the mouse is over the field, unless the player has steered since. */
  private mouse: Pixel | undefined;
  private messageTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(run: ControlledRun, display: Display) {
    this.run = run;
    this.field = new FieldView(display);
    this.kinds = TOWER_KINDS.filter((kind) => run.state.setup.towers?.includes(kind) ?? true);
    this.kind.value = this.kinds[0] ?? "legend";
  }

  /** The slot that has the marker. The dock describes it, and keys act on it. */
  get marked(): number | undefined {
    return this.mode.value ? undefined : (this.hovered.value ?? this.selected.value);
  }

  get tower(): Tower | undefined {
    return towerAt(this.run.state, this.marked);
  }

  /** What the field shows of all this. */
  get cursor(): Cursor | undefined {
    const slot = this.marked;
    return slot === undefined ? this.mode.value?.cursor : { slot, kind: this.kind.value };
  }

  get aim(): PowerAim | undefined {
    return this.mode.value instanceof PowerAim ? this.mode.value : undefined;
  }

  get fork(): Fork | undefined {
    return this.mode.value instanceof Fork ? this.mode.value : undefined;
  }

  get preview(): WavePreview | undefined {
    return this.mode.value instanceof WavePreview ? this.mode.value : undefined;
  }

  choose(kind: TowerKind): void {
    if (!this.kinds.includes(kind)) {
      this.say(t.defence.refusals.barred);
      return;
    }
    this.mode.value = undefined;
    this.kind.value = kind;
    for (const slot of [this.hovered, this.selected])
      if (towerAt(this.run.state, slot.value)) slot.value = undefined;
  }

  togglePower(power: PowerName, startsAtMouse = true): void {
    const isChosen = this.aim?.power === power;
    this.mode.value = isChosen ? undefined : new PowerAim(this.field, power, firstAim(this.run.state, power));
    this.hovered.value = undefined;
    if (this.mouse && startsAtMouse) this.aim?.pointAt(this.mouse);
  }

  togglePreview(kind?: EnemyKind): void {
    const isShown = this.preview && (kind === undefined || this.preview.kind.value === kind);
    this.mode.value = isShown ? undefined : new WavePreview(this.run, kind);
    this.closeStaleMode();
  }

  cancel(): void {
    this.mode.value = undefined;
    // A pad's Back is its Sell too.
    this.hurry.note("cancelled");
  }

  closeStaleMode(): void {
    if (!this.mode.peek()?.isStale) return;
    this.mode.value = undefined;
    this.hurry.note("ordered");
  }

  select(slot: number | undefined): void {
    this.selected.value = slot;
    this.lastSlot = slot ?? this.lastSlot;
  }

  hover(pixel: Pixel | undefined): void {
    this.mouse = pixel;
    if (pixel) this.aim?.pointAt(pixel);
    this.hovered.value = pixel && !this.mode.value ? this.slotAt(pixel, 0) : undefined;
  }

  /** A click builds at once, since hovering has shown the range. A finger's first tap shows it, and the second builds. */
  press(pixel: Pixel, finger: boolean): void {
    if (this.aim) {
      if (this.aim.press(pixel, finger)) this.confirm();
      return;
    }
    const { state, mayOrder } = this.run;
    const slot = this.slotAt(pixel, finger ? FINGER_SLACK : 0);
    const isFree = slot !== undefined && !towerAt(state, slot);
    const isMeant =
      !this.mode.value && !this.hurry.follows("ordered") && (!finger || slot === this.selected.value);
    const builds = mayOrder && isFree && isMeant;
    this.mode.value = undefined;
    if (builds) this.build(slot);
    if (!(builds && finger)) this.select(builds ? undefined : slot);
  }

  steer(steering: Steering): void {
    const { slots } = this.run.state.setup.map;
    if (this.mode.value) this.mode.value.steer(steering);
    else this.goTo((from) => slotToward(slots, this.field.project, from, steering.way));
  }

  /** Goes through the slots in the map's order. */
  cycle(step: number): void {
    const { length } = this.run.state.setup.map.slots;
    this.mode.value = undefined;
    this.goTo((from) => (from + step + length) % length);
  }

  /** Builds on the marked slot or upgrades what stands there, unless a mode has something else to order. */
  confirm(): void {
    const { marked: slot, tower } = this;
    if (this.mode.value) this.confirmMode(this.mode.value);
    else if (this.hurry.follows("ordered")) return;
    else if (slot === undefined) this.cycle(0);
    else if (!tower) this.build(slot);
    else if (tower.level !== TOP_LEVEL) {
      this.run.order({ type: "upgrade", slot });
      if (this.tower?.level === TOP_LEVEL) this.hurry.note("reachedFork");
    } else if (!this.hurry.follows("reachedFork")) this.openFork();
  }

  openFork(): void {
    const { tower } = this;
    if (!tower) return;
    this.hovered.value = undefined;
    this.select(tower.slot);
    this.mode.value = new Fork(this.run, tower);
  }

  sell(): void {
    if (this.tower && !this.hurry.follows("cancelled"))
      this.run.order({ type: "sell", slot: this.tower.slot });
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

  /** A mode whose order is refused stays open, for another try. */
  private confirmMode({ command }: Mode): void {
    const isDone = command ? !reasonAgainst(this.run.state, command) : this.preview !== undefined;
    if (command) this.run.order(command);
    if (!isDone) return;
    this.mode.value = undefined;
    this.hurry.note("ordered");
  }

  private goTo(slotAfter: (from: number) => number): void {
    const from = this.marked;
    this.hovered.value = this.mouse = undefined;
    this.select(from === undefined ? this.lastSlot : slotAfter(from));
  }

  private slotAt(pixel: Pixel, slack: number): number | undefined {
    return slotAt(this.run.state.setup.map, this.field.project, pixel, slack);
  }

  private build(slot: number): void {
    this.run.order({ type: "build", slot, tower: this.kind.value });
  }
}
