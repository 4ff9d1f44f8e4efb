import ruin from "../../../../assets/models/ruin.json";
import playerTank from "../../../../assets/models/tanks/player.json";
import type { PlainModelFile, PlainModels } from "../../../engine/render/mesh/plain-models.ts";
import type { Model, Models } from "../../../engine/render/models.ts";
import { VOXELS, voxelsOf } from "../../../engine/render/voxels.ts";
import { LIMITS } from "../maps/schema.ts";
import { ENEMY_KINDS, type EnemyKind, TOWER_KINDS, type TowerKind } from "../sim/rules.ts";
import { laterPhasesOf } from "../sim/special-enemies/bosses.ts";
import { SPECIALIST_NAMES, type SpecialistName } from "../sim/specialists/table.ts";
import { POWER_MODELS, type PowerModelName } from "./powers/power-models.ts";
import { SPECIALIST_FILES } from "./specialists/model-files.ts";

const FILES = import.meta.glob<PlainModelFile>(
  ["../../../../assets/models/defence/*.json", "!**/scenery.json"],
  {
    import: "default",
    eager: true,
  },
);

/** Those that the tank battle has too. */
const SHARED_FILES: Partial<Record<string, PlainModelFile>> = { ruin, [POWER_MODELS.tank]: playerTank };

export interface SizedModel extends Model {
  /** Its longer side and its height, in world units. */
  readonly across: number;
  readonly height: number;
  /** Draws it with few faces, for a crowd. */
  readonly drawPlain: Model["draw"];
}

export type ModelName = TowerKind | SpecialistName | EnemyKind | PowerModelName | "keep" | "gate" | "ruin";

/** A boss's later phases are named like "airship 2". */
export type DefenceModels = Readonly<
  Record<ModelName, SizedModel> & Partial<Record<`${EnemyKind} ${number}`, SizedModel>>
>;

/** Phases count from 0. */
export function enemyModelOf(models: DefenceModels, kind: EnemyKind, phase = 0): SizedModel {
  return (phase > 0 ? models[`${kind} ${phase + 1}`] : undefined) ?? models[kind];
}

/**
 * Most maps use few of the models, so each gets its mesh and its buffer when it is first asked for, and `onAdded` is
 * called. Without `plainModels`, a crowd is drawn in full too.
 */
export function loadDefenceModels(
  models: Models,
  plainModels?: PlainModels,
  onAdded?: () => void,
): DefenceModels {
  const loaded = {};
  const offer = (name: string, capacity: number, variant = 1): void => {
    let model: SizedModel | undefined;
    const load = (): SizedModel => {
      const sized = addModel(models, plainModels, fileOf(name), variant, capacity);
      onAdded?.();
      return sized;
    };
    Object.defineProperty(loaded, variant === 1 ? name : `${name} ${variant}`, {
      get: () => (model ??= load()),
    });
  };
  // One more than there are slots, for the tower that is about to be built.
  for (const kind of [...TOWER_KINDS, ...SPECIALIST_NAMES]) offer(kind, LIMITS.slots + 1);
  for (const kind of ENEMY_KINDS) {
    // A wave can be called on top of a full one.
    for (let phase = 0; phase <= laterPhasesOf(kind).length; phase++)
      offer(kind, 2 * LIMITS.enemiesInWave, phase + 1);
  }
  // One that is leaving, one on the field, and one that is being aimed.
  for (const name of Object.values(POWER_MODELS)) offer(name, 3);
  for (const name of ["gate", "ruin"]) offer(name, LIMITS.routes);
  // A scene compiles the models' shader only if it has one when it is built.
  const keep = addModel(models, plainModels, fileOf("keep"), 1, LIMITS.routes);
  return Object.assign(loaded, { keep }) as DefenceModels;
}

function fileOf(name: string): PlainModelFile {
  const file =
    SHARED_FILES[name] ?? SPECIALIST_FILES[name] ?? FILES[`../../../../assets/models/defence/${name}.json`];
  if (!file) throw new Error(`There is no model named ${name}.`);
  return file;
}

function addModel(
  models: Models,
  plainModels: PlainModels | undefined,
  file: PlainModelFile,
  variant: number,
  capacity: number,
): SizedModel {
  const model = models.add(voxelsOf(file, variant), capacity);
  const extent = (axis: "x" | "y" | "z"): number => {
    const places = Array.from(model.voxels.values(), (voxel) => voxel[axis]);
    return (Math.max(...places) + 1 - Math.min(...places)) / VOXELS;
  };
  const drawPlain = plainModels?.add(file, variant) ?? ((placement) => model.draw(placement));
  return { ...model, drawPlain, across: Math.max(extent("x"), extent("z")), height: extent("y") };
}
