import type { Rect } from "../../../engine/render/rect.ts";
import type { Framing } from "../../../engine/render/view.ts";

/**
 * Whether the map is turned, because it is larger that way. What a pause bar or a notice has taken counts as the
 * field's, or they would turn the map as they come and go.
 */
export function isSideways({ width, height, barsHeight = 0 }: Framing, field: Rect): boolean {
  return height > 1.3 * width && field.height + barsHeight > field.width;
}
