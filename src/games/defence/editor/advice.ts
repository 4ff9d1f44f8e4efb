// What the editor says of a map: its faults, and the next step.
import type { Device } from "../../../engine/input/context.ts";
import { LIMITS } from "../maps/schema.ts";
import { t } from "../words/index.ts";
import type { MapDraft } from "./draft.ts";
import { type DraftFault, isMissing, isPlayable, isWarning } from "./faults.ts";
import type { MapEditor } from "./map-editor.ts";
import { pointsOf } from "./tools.ts";
import { words } from "./words/index.ts";

export function sentenceFor(map: MapDraft, { kind, thing, wave = 0 }: DraftFault): string {
  if (kind === "offRoad")
    return words.offRoad(t.features[map.features?.[thing?.index ?? 0]?.kind ?? "tunnel"][0]);
  const index = thing?.kind === "waypoints" ? thing.route : thing?.index;
  return words.faults[kind](index === undefined ? wave : index + 1);
}

/** That of the thing in hand, or else the first that stops play. Other warnings have only their marks. */
export function faultToTell({ tools, faults }: MapEditor): DraftFault | undefined {
  // How to go on matters more.
  if (tools.pen.value ?? tools.full.value) return undefined;
  const inHand = [tools.preview.value?.selected, tools.selected.value];
  const concerns = ({ thing }: DraftFault): boolean =>
    inHand.some((held) => held && held.kind === thing?.kind && held.index === thing.index);
  return faults.value.find(concerns) ?? faults.value.find((fault) => !isWarning(fault) && !isMissing(fault));
}

/** The next step for a map that is not yet won, or else how the tool is used. */
export function hintFor(editor: MapEditor, device: Device): string {
  const { tools } = editor;
  const { hints } = words;
  const [map, pen, full] = [editor.map.value, tools.pen.value, tools.full.value];
  const { tool, feature } = tools.choice.value;
  const press = words.presses[device];
  if (full) return words.full[full](LIMITS[full]);
  if (pen)
    return ([hints.routeStart, hints.firstBend][pointsOf(map, pen).length] ?? hints.routeGoesOn)(press);
  if (tool === "feature") return t.features[feature][1];
  if (tool !== "route" && tool !== "slot" && tool !== "move") return hints[tool](press);
  if (map.routes.length === 0) return tool === "route" ? hints.firstRoute(press) : words.faults.noRoutes();
  if (map.slots.length === 0) return tool === "slot" ? hints.firstSlot(press) : words.faults.noSlots();
  if (editor.isWon.value) return hints.won;
  return tool === "slot" && isPlayable(editor.faults.value) ? hints.test : hints[tool](press);
}
