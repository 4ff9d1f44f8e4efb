import type { Framing } from "../../../engine/render/view.ts";
import { fieldOf } from "./hud.ts";

/**
 * Whether the map is turned, because it is larger that way. What a pause bar or a notice has taken counts as the
 * field's, or they would turn the map as they come and go.
 */
export function isSideways(framing: Framing): boolean {
  const { width, height, area, barsHeight = 0 } = framing;
  if (height <= 1.3 * width) return false;
  const field = fieldOf({ ...framing, area: { ...area, height: area.height + barsHeight } });
  return field.height > field.width;
}
