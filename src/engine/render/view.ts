import type { Vector4 } from "three";
import type { Rect } from "./rect.ts";

export const CAMERAS = ["classic", "tilted"] as const;
export type CameraName = (typeof CAMERAS)[number];

/** The page over the canvas. */
export interface Overlay {
  /** For this frame. `place` is its left, top, width and height, as shares of the picture's. */
  show(canvas: HTMLCanvasElement, place: Vector4, opacity: number): void;
}

/** How one picture is taken. */
export interface Framing {
  readonly width: number;
  readonly height: number;
  /** The part of the picture that the field and HUD keep to. The backdrop fills the rest. */
  readonly area: Rect;
  /** How much higher the area would be without the bars and notices that come and go. */
  readonly barsHeight?: number;
  /** From 0, the classic camera, to 1, the tilted one. */
  readonly tilt: number;
  readonly hud: boolean;
  /** Where the canvas has fewer pixels than the picture, the HUD goes here, and so stays sharp. */
  readonly overlay?: Overlay;
  readonly shake: boolean;
  /** For reduced motion: nothing flashes, blinks or shakes, and steady cues stand in. */
  readonly calm?: boolean;
  /** Whether the classic camera shows the scenery too. */
  readonly worldsInClassic?: boolean;
  readonly closeUp?: CloseUp;
}

/** Fills the area with this part of the field, in world units, seen from `turn` radians east of south. */
export interface CloseUp {
  readonly x: number;
  readonly z: number;
  readonly span: number;
  readonly turn: number;
  /** Without this, the tilted camera looks at the square from afar, and fits it beside the HUD. */
  readonly eye?: Eye;
}

/** A camera that stands near. `span` is then what the short side of the whole area takes in, HUD and all. */
export interface Eye {
  /** Radians below the horizon. */
  readonly pitch: number;
  /** From the point that it looks at, in world units. */
  readonly distance: number;
}

/**
 * Shows a game. It never changes the state and never reads a clock: the same calls give the same
 * pictures at any frame rate, on screen or off.
 */
export interface View<State = unknown, Event = unknown> {
  /** Forgets everything and starts from this state. */
  reset(state: State): void;
  /** Loads what this state's picture has on demand. Until then, `draw` makes do without it. */
  prepare?(state: State): Promise<void>;
  /** Takes in one tick. */
  observe(state: State, events: readonly Event[]): void;
  /**
   * A wrong guess has been put right. What has moved between the two states should glide there. In a match that rests
   * on guesses, each `reset` is followed by a correction that changes nothing.
   */
  correct?(before: State, after: State): void;
  /** `blend` runs from 0, the tick before the last one observed, to 1, the last. */
  draw(state: State, blend: number, framing: Framing): void;
  dispose(): void;
}
