import ruin from "../../../../assets/models/ruin.json";
import armour from "../../../../assets/models/tanks/armour.json";
import base from "../../../../assets/models/tanks/base.json";
import basic from "../../../../assets/models/tanks/basic.json";
import fast from "../../../../assets/models/tanks/fast.json";
import frost from "../../../../assets/models/tanks/frost.json";
import heavy from "../../../../assets/models/tanks/heavy.json";
import light from "../../../../assets/models/tanks/light.json";
import medium from "../../../../assets/models/tanks/medium.json";
import player from "../../../../assets/models/tanks/player.json";
import player2 from "../../../../assets/models/tanks/player2.json";
import power from "../../../../assets/models/tanks/power.json";
import type { Model, Models } from "../../../engine/render/models.ts";
import { type ModelFile, voxelsOf } from "../../../engine/render/voxels.ts";
import { HITS, type TankKind } from "../sim/state.ts";

const MOST_OF_A_KIND = 16;

/** The paint of the third and fourth seats, whose tanks have the shapes of the first two. */
const MINT = { hull: "#16e088", light: "#a6ffd6", dark: "#0a8550", track: "#2cc486", iron: "#12301f" };
const VIOLET = { hull: "#8a30ff", light: "#b97dff", dark: "#5416b0", track: "#8f5ae0", iron: "#22143a" };

export interface TankModels {
  readonly base: Model;
  readonly ruin: Model;
  /** The ice round a frozen tank. It has three levels. */
  readonly frost: Model;
  tank(kind: TankKind, hp: number, seat?: number): Model;
  /** For a kind whose models load on demand: one for each number of hits left. Until then it looks light. */
  addKind(kind: TankKind, byHits: Model[]): void;
}

/** A player's stars and an enemy's hits left are levels of one model, so each takes one draw call. */
export function levelOf(kind: TankKind, hp: number, stars = 0): number {
  return kind === "player" ? 1 + stars : hp;
}

export function repainted(file: ModelFile, colours: ModelFile["palette"]): ModelFile {
  return { ...file, palette: { ...file.palette, ...colours } };
}

export function loadTankModels(models: Models): TankModels {
  const load = (file: ModelFile): Model => models.add(voxelsOf(file), MOST_OF_A_KIND);
  const variants = (file: ModelFile, hits: number): Model[] =>
    models.addVariants(
      Array.from({ length: hits }, (_, index) => voxelsOf(file, index + 1)),
      MOST_OF_A_KIND,
    );
  // A player's model is found by seat, and an enemy's by the hits that it has left.
  const tanks: Partial<Record<TankKind, Model[]>> = {
    player: [player, player2, repainted(player, MINT), repainted(player2, VIOLET)].map(load),
    light: variants(light, HITS.light),
    medium: variants(medium, HITS.medium),
    heavy: variants(heavy, HITS.heavy),
    basic: [load(basic)],
    fast: [load(fast)],
    power: [load(power)],
    armour: Array<Model>(HITS.armour).fill(load(armour)),
  };
  return {
    base: models.add(voxelsOf(base), 1),
    ruin: models.add(voxelsOf(ruin), 2),
    frost: load(frost),
    tank(kind, hp, seat = 0) {
      const model = tanks[kind]
        ? tanks[kind][kind === "player" ? Math.max(0, seat) : hp - 1]
        : tanks.light?.[0];
      if (!model) throw new RangeError(`A ${kind} tank cannot have ${hp} hits left.`);
      return model;
    },
    addKind(kind, byHits) {
      tanks[kind] = byHits;
    },
  };
}
