import { signal } from "@preact/signals";
import { type Action, FIXED_ACTIONS, menuAction, seatedCode } from "./actions.ts";
import type { Bindings } from "./bindings.ts";
import { type Device, type InputContext, LAYERS, type Press } from "./context.ts";
import { type Controller, controllerOf } from "./controllers.ts";
import { HeldButtons } from "./held-buttons.ts";

const WHILE_TYPING = [menuAction("up"), menuAction("down"), "saveShortcut"];
const FIRST_PLAYER: readonly Controller[] = ["keys1", "pad1"];

/** Turns each press into actions, and gives it to the topmost context that has a use for one of them. */
export class InputRouter {
  readonly bindings: Bindings;
  /** What is down, for a match to read at each tick. */
  readonly held = new HeldButtons();
  /** The one that the player used last. Touch controls and hints follow it. */
  readonly device = signal<Device>("keys");
  /** The one that made the latest press or click. */
  lastController: Controller = "keys1";
  /** What was last pressed other than a pad, if anything has been. */
  readonly lastBesidesPads = signal<Exclude<Device, "pad"> | undefined>(undefined);
  private besideTouch = FIRST_PLAYER;
  /** The top comes first. */
  private readonly stack = signal<readonly InputContext[]>([]);
  /** Presses that a context kept from everything else. Their repeats mean nothing either. */
  private readonly swallowed = new Set<string>();

  constructor(bindings: Bindings) {
    this.bindings = bindings;
  }

  /** Returns a function that takes the context off again. */
  push(context: InputContext): () => void {
    const unknown = Object.keys({ ...context.once, ...context.repeating }).find(
      (each) => !this.bindings.has(each),
    );
    if (unknown) throw new RangeError(`There is no action named "${unknown}".`);
    const height = ({ layer }: InputContext): number => LAYERS.indexOf(layer);
    this.stack.value = [context, ...this.stack.peek()].sort((one, other) => height(other) - height(one));
    return () => (this.stack.value = this.stack.peek().filter((other) => other !== context));
  }

  /** Returns whether the game used the press, so that the browser should not. */
  press(press: Press): boolean {
    const code = seated(press);
    const actions = this.actionsOf(press);
    this.noteDevice(press, actions);
    if (press.repeat && this.swallowed.has(code)) return true;
    const stack = this.stack.value;
    if (stack[0]?.blocks === "browser") this.swallowed.add(code);
    else if (!press.repeat) {
      this.swallowed.delete(code);
      // A key that a menu uses is held too, so that it drives when play goes on.
      if (!press.keptBy && !press.shortcut) this.held.press(code);
    }

    for (const context of stack) {
      context.onAnyPress?.(press);
      if (actions.some((action) => takes(context, action, press))) return true;
      if (context.blocks) return context.blocks === "browser";
    }
    return false;
  }

  release(press: Pick<Press, "code" | "seat">): void {
    this.swallowed.delete(seated(press));
    this.held.release(seated(press));
  }

  /** For a button or key that turns out to be down still, after it was let go for the player. */
  holdAgain(press: Pick<Press, "code" | "seat">): void {
    const code = seated(press);
    if (!this.swallowed.has(code) && !this.held.newestHeld([code])) this.held.press(code);
  }

  /** Whether a press that a context kept from everything else is still down. */
  isStillDown(press: Pick<Press, "code" | "seat">): boolean {
    return this.swallowed.has(seated(press));
  }

  /** The codes of an action on the device in use, less those that would do something else just now. */
  codesThatReach(action: Action): string[] {
    return this.bindings.codesOf(action, this.device.value === "pad").filter((code) => {
      const actions = this.bindings.actionsOf(code);
      const [winner = action] = this.stack.value.flatMap((context) =>
        actions.filter((each) => handles(context, each)),
      );
      return winner === action;
    });
  }

  /** Names the other controllers of the person who has the touch controls. Without any, that is the first player. */
  shareTouchWith(controllers = FIRST_PLAYER): void {
    this.besideTouch = controllers;
  }

  /** A mouse goes with the first half of the keyboard. */
  notePointer(isFinger: boolean): void {
    this.lastController = isFinger ? "touch" : "keys1";
    if (isFinger) this.device.value = "touch";
    else if (this.device.value !== "touch" || this.besideTouch.includes("keys1")) this.device.value = "keys";
  }

  /** The touch controls stay until their own player steers or fires with something else. */
  private noteDevice(press: Press, actions: readonly Action[]): void {
    const controller = controllerOf(press, this.bindings);
    this.lastController = controller ?? this.lastController;
    if (press.device !== "pad") this.lastBesidesPads.value = press.device;
    const drives = actions.some(
      (action) => !(action in FIXED_ACTIONS) && this.bindings.groupOf(action).seat !== undefined,
    );
    if (this.device.value !== "touch" || (drives && controller && this.besideTouch.includes(controller)))
      this.device.value = press.device;
  }

  private actionsOf({ code, shortcut, keptBy }: Press): Action[] {
    if (keptBy === "control") return [];
    if (keptBy === "textField")
      return this.bindings.fixedActionsOf(shortcut ?? code).filter((action) => WHILE_TYPING.includes(action));
    return this.bindings.actionsOf(shortcut ?? code);
  }
}

function seated({ code, seat }: Pick<Press, "code" | "seat">): string {
  return seat === undefined ? code : seatedCode(code, seat);
}

function handles({ once, repeating }: InputContext, action: Action): boolean {
  return (once?.[action] ?? repeating?.[action]) !== undefined;
}

function takes({ once, repeating }: InputContext, action: Action, press: Press): boolean {
  if (press.repeat && once?.[action]) return true;
  const handle = once?.[action] ?? repeating?.[action];
  return handle !== undefined && handle(press) !== false;
}
