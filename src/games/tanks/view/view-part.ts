import type { FieldScene } from "../../../engine/render/scene/field-scene.ts";
import type { TankEvent } from "../sim/events.ts";
import type { TankState } from "../sim/state.ts";
import type { TankModels } from "./tank-models.ts";

/** A part of the picture that loads on demand. It is drawn after the tanks, and before effects and bullets. */
export interface ViewPart {
  reset?(state: TankState): void;
  observe?(state: TankState, events: readonly TankEvent[], tick: number): void;
  draw?(state: TankState, blend: number, time: number): void;
}

export type CreateParts = (scene: FieldScene, models: TankModels) => ViewPart[];
