import base from "../../../assets/models/base.json";
import heavy from "../../../assets/models/heavy.json";
import light from "../../../assets/models/light.json";
import medium from "../../../assets/models/medium.json";
import player from "../../../assets/models/player.json";
import ruin from "../../../assets/models/ruin.json";
import type { Model, Models } from "../../render/models.ts";
import { type ModelFile, voxelsOf } from "../../render/voxels.ts";
import { HITS, type TankKind } from "../sim/state.ts";

const FILES: Record<TankKind, ModelFile> = { player, light, medium, heavy };
const MOST_OF_A_KIND = 16;

export interface TankModels {
  readonly base: Model;
  readonly ruin: Model;
  /** A kind has one variant for each number of hits that it can have left. */
  tank(kind: TankKind, hp: number): Model;
}

export function loadTankModels(models: Models): TankModels {
  const variants = (kind: TankKind): Model[] =>
    Array.from({ length: HITS[kind] }, (_, index) =>
      models.add(voxelsOf(FILES[kind], index + 1), MOST_OF_A_KIND),
    );
  const tanks = {
    player: variants("player"),
    light: variants("light"),
    medium: variants("medium"),
    heavy: variants("heavy"),
  };
  return {
    base: models.add(voxelsOf(base), 1),
    ruin: models.add(voxelsOf(ruin), 1),
    tank(kind, hp) {
      const model = tanks[kind][hp - 1];
      if (!model) throw new RangeError(`A ${kind} tank cannot have ${hp} hits left.`);
      return model;
    },
  };
}
