import type { Placement } from "../../../engine/render/models.ts";
import type { FieldScene } from "../../../engine/render/scene/field-scene.ts";
import type { Framing } from "../../../engine/render/view.ts";
import type { TankEvent } from "../sim/events.ts";
import type { Tank, TankState } from "../sim/state.ts";
import type { Hud } from "./hud.ts";
import type { Layout } from "./layout.ts";
import type { TankModels } from "./tank-models.ts";

/** A part of the picture that loads on demand. It is drawn after the tanks, and before effects and bullets. */
export interface ViewPart {
  reset?(state: TankState): void;
  observe?(state: TankState, events: readonly TankEvent[], tick: number): void;
  draw?(state: TankState, blend: number, time: number): void;
  drawHud?(state: TankState, hud: Hud, layout: Layout, framing: Framing): void;
  /** For each tank that is shown, with the placement that it was drawn at. */
  drawOnTank?(state: TankState, tank: Tank, placement: Readonly<Placement>, time: number): void;
}

export type CreateParts = (scene: FieldScene, models: TankModels) => ViewPart[];
