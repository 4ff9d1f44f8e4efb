import type { VNode } from "preact";
import { WAYS } from "../../../engine/input/actions.ts";
import { type Controller, isPad, KEY_HALVES, PADS } from "../../../engine/input/controllers.ts";
import { nameOfCode } from "../../../engine/input/key-names.ts";
import { useUi } from "../../../engine/ui/context.ts";
import { t } from "../words/index.ts";

/** Says which controller it is: half a keyboard by its keys, and any other by name. */
export function ControllerKeys({ controller }: { controller: Controller }): VNode {
  const { bindings } = useUi().input;
  if (controller === "touch") return <>{t.seats.touch}</>;
  if (isPad(controller)) return <>{t.seats.pad(PADS.indexOf(controller) + 1)}</>;
  const codes = [...WAYS, "fire"].flatMap((what) =>
    bindings.codesOf(`${what}${KEY_HALVES.indexOf(controller) + 1}`, false).slice(0, 1),
  );
  return (
    <>
      {codes.map((code) => (
        <kbd key={code}>{nameOfCode(code)}</kbd>
      ))}
    </>
  );
}
