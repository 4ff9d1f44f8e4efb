import type { VNode } from "preact";
import { KEY_HALVES } from "../../../engine/input/controllers.ts";
import { nameOfCode } from "../../../engine/input/key-names.ts";
import { useUi } from "../../../engine/ui/context.ts";
import { words } from "../words/join.ts";
import type { Seats } from "./seats.ts";

/** How the controllers that have no seat can take one. */
export function JoinHints({ seats }: { seats: Seats }): VNode {
  const { bindings, device } = useUi().input;
  const keys = KEY_HALVES.flatMap((half, at) =>
    seats.includes(half) || device.value === "touch"
      ? []
      : bindings.codesOf(`fire${at + 1}`, false).slice(0, 1),
  );
  return (
    <p class="how">
      <span>
        {words.toJoin}
        {keys.map((code) => (
          <span key={code}>
            <kbd>{nameOfCode(code)}</kbd> {words.or}{" "}
          </span>
        ))}
        <kbd>{nameOfCode("Pad0")}</kbd> {words.onAPad}
      </span>
      {device.value === "pad" && (
        <span>
          <kbd>{nameOfCode("Pad1")}</kbd> {words.leaves}
        </span>
      )}
    </p>
  );
}
