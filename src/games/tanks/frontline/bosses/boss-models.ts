import aurora from "../../../../../assets/models/tanks/bosses/aurora.json";
import beetle from "../../../../../assets/models/tanks/bosses/beetle.json";
import bulldozer from "../../../../../assets/models/tanks/bosses/bulldozer.json";
import crucible from "../../../../../assets/models/tanks/bosses/crucible.json";
import dreadnought from "../../../../../assets/models/tanks/bosses/dreadnought.json";
import scorpion from "../../../../../assets/models/tanks/bosses/scorpion.json";
import shield from "../../../../../assets/models/tanks/bosses/shield.json";
import spectre from "../../../../../assets/models/tanks/bosses/spectre.json";
import weakPoint from "../../../../../assets/models/tanks/bosses/weak-point.json";
import type { Model } from "../../../../engine/render/models.ts";
import type { FieldScene } from "../../../../engine/render/scene/field-scene.ts";
import { type ModelFile, voxelsOf } from "../../../../engine/render/voxels.ts";
import type { BossKind } from "../../sim/bosses/table.ts";

const FILES = { bulldozer, scorpion, aurora, beetle, dreadnought, crucible, spectre, shield, weakPoint };

/** A walker's model has a variant for each of its two steps. */
export const GAITS: Record<BossKind, "tracks" | "legs" | "hovers" | "stirs"> = {
  bulldozer: "tracks",
  scorpion: "legs",
  aurora: "tracks",
  beetle: "legs",
  dreadnought: "hovers",
  crucible: "stirs",
  spectre: "hovers",
};

/** Each is large, and a stage has one boss at most, so a model is meshed only when it is asked for. */
export class BossModels {
  private readonly scene: FieldScene;
  private readonly added = new Map<keyof typeof FILES, Model>();

  constructor(scene: FieldScene) {
    this.scene = scene;
  }

  /** A placement's level picks a walker's step, and whether a weak point is shut (1) or open (2). */
  get(name: keyof typeof FILES): Model {
    const model = this.added.get(name) ?? this.add(FILES[name], name === "weakPoint" ? 4 : 1);
    this.added.set(name, model);
    return model;
  }

  private add(file: ModelFile, capacity: number): Model {
    const { models } = this.scene;
    const hasVariants = file.parts.some(({ only }) => only);
    const [variant] = hasVariants ? models.addVariants([voxelsOf(file, 1), voxelsOf(file, 2)], capacity) : [];
    const model = variant ?? models.add(voxelsOf(file), capacity);
    this.scene.takeInModels();
    return model;
  }
}
