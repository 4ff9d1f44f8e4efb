import { rgb } from "../../../../engine/render/colour.ts";

/** Red is ground to leave, and this blue is the place to shoot. Nothing else about a boss has either. */
export const MARK_RED = rgb("#ff2f24");
export const WEAK_BLUE = rgb("#2df5e0");
export const BEAM_PINK = rgb("#ff4fd8");
export const MOLTEN = rgb("#ff6a12");
export const VIOLET = rgb("#b06bff");
export const CHARRED = rgb("#15121a");
