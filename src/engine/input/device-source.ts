import { computed } from "@preact/signals";
import { PAD_PLACE, seatedCode, stickCode, touchCode, type Way, WAYS } from "./actions.ts";
import type { Bindings } from "./bindings.ts";
import { type Controller, CONTROLLERS, isPad, KEY_HALVES, PADS } from "./controllers.ts";
import type { InputRouter } from "./router.ts";

/** What a person does during one tick. */
export interface SteerAndFire {
  readonly move?: Way | undefined;
  readonly fire?: boolean | undefined;
}

export interface DeviceSource {
  readonly kind: "live";
  readonly read: () => SteerAndFire;
}

/** The codes of one of these, on some controllers. All pads are laid out alike. */
export function heldCodesOf(
  bindings: Bindings,
  what: Way | "fire",
  controllers: readonly Controller[] = CONTROLLERS,
): string[] {
  const onPad = [bindings.of(`${what}1`)[PAD_PLACE], what === "fire" ? "" : stickCode(what)].filter(Boolean);
  return controllers.flatMap((controller) => {
    if (controller === "touch") return touchCode(what);
    if (isPad(controller)) return onPad.map((code) => seatedCode(code, PADS.indexOf(controller)));
    return bindings.codesOf(`${what}${KEY_HALVES.indexOf(controller) + 1}`, false);
  });
}

/**
 * A seat for a person, who has these controllers. Someone who plays alone has all. Every press lasts at least one
 * tick. `onUse` hears which of them steers, and `onFire` which of them fires.
 */
export function deviceSource(
  { bindings, held }: Pick<InputRouter, "bindings" | "held">,
  controllers: () => readonly Controller[] = () => CONTROLLERS,
  onUse?: (controller: Controller) => void,
  onFire?: (controller: Controller) => void,
): DeviceSource {
  const layout = computed(() => {
    const codes = controllers().flatMap((controller) =>
      WAYS.flatMap((way) =>
        heldCodesOf(bindings, way, [controller]).map((code) => [code, { way, controller }] as const),
      ),
    );
    const ways = new Map(codes);
    const triggers = new Map(
      controllers().flatMap((controller) =>
        heldCodesOf(bindings, "fire", [controller]).map((code) => [code, controller] as const),
      ),
    );
    return { ways, triggers, steerCodes: [...ways.keys()], fireCodes: [...triggers.keys()] };
  });
  let fire = false;
  return {
    kind: "live",
    read() {
      const { ways, triggers, steerCodes, fireCodes } = layout.value;
      const steering = ways.get(held.takePress(steerCodes) ?? held.newestHeld(steerCodes) ?? "");
      if (steering) onUse?.(steering.controller);
      // A new press needs a tick of release before it, or the simulation would see one long hold.
      const mustRelease = fire && held.hasPress(fireCodes);
      const firing = mustRelease
        ? undefined
        : triggers.get(held.takePress(fireCodes) ?? held.newestHeld(fireCodes) ?? "");
      if (firing) onFire?.(firing);
      fire = firing !== undefined;
      return { move: steering?.way, fire };
    },
  };
}
