import type { Effects } from "../../../engine/render/effects.ts";
import type { Sprites } from "../../../engine/render/effects/sprites.ts";
import type { Billboards } from "./billboards.ts";
import type { DefenceModels } from "./defence-models.ts";
import type { EnemyMeshes } from "./enemy-meshes.ts";

/** The parts of the view that a feature draws with. */
export interface FieldParts {
  readonly effects: Effects;
  /** For ranges and aims, which must show whole. */
  readonly overLand: Sprites;
  readonly billboards: Billboards;
  readonly models: DefenceModels;
  readonly enemies: EnemyMeshes;
  /** The height of the ground at a place, in world units. Water lies below 0. */
  readonly land: { heightAt(x: number, z: number): number };
}
