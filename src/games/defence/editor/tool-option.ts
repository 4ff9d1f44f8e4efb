import { after } from "../../../engine/editing/editor-keys.ts";
import { LIMITS } from "../maps/schema.ts";
import { FEATURES, LANDMARKS } from "../sim/map.ts";
import { t } from "../words/index.ts";
import type { MapEditor } from "./map-editor.ts";
import { words } from "./words/index.ts";

/** The one button that goes with the tool in hand. */
export interface ToolOption {
  readonly label: string;
  readonly isUseless?: boolean;
  readonly use: () => void;
}

export function optionOf({ tools, map }: MapEditor): ToolOption {
  const { tool, landmark, feature } = tools.choice.value;
  const { routes, slots } = map.value;
  const option = (label: string, isUseless: boolean, use: () => void): ToolOption => ({
    label,
    isUseless,
    use: () => isUseless || use(),
  });
  switch (tool) {
    case "route":
      return tools.pen.value
        ? option(words.endRoute, false, () => tools.finish())
        : option(words.newRoute, routes.length >= LIMITS.routes, () => tools.startRoute());
    case "slot":
      return option(words.suggestSlots, routes.length === 0 || slots.length >= LIMITS.slots, () =>
        tools.suggestSlots(),
      );
    case "landmark":
      return option(words.landmarks[landmark], false, () =>
        tools.choose({ landmark: after(LANDMARKS, landmark) }),
      );
    case "feature":
      return option(t.features[feature][0], false, () => tools.choose({ feature: after(FEATURES, feature) }));
    default:
      return option(t.mapEditor.actions.remove, !tools.selected.value, () => tools.eraseSelected());
  }
}
