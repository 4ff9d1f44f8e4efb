import { Color, Scene } from "three";
import { FieldCamera } from "../../../engine/render/scene/camera.ts";
import { rgb } from "../../../engine/render/colour.ts";
import { disposeMeshes } from "../../../engine/render/mesh/shader-mesh.ts";
import { Models, placementAt } from "../../../engine/render/models.ts";
import { copyPicture, PORTRAIT } from "../../../engine/render/portrait.ts";
import type { Renderer } from "../../../engine/render/renderer.ts";
import { POWER_NAMES } from "../sim/powers/table.ts";
import { BASIC_ENEMY_KINDS, type EnemyKind, SPECIAL_ENEMY_KINDS, TOWER_KINDS } from "../sim/rules.ts";
import { SPECIALIST_LEVEL, SPECIALIST_NAMES } from "../sim/specialists/table.ts";
import { loadDefenceModels, type ModelName } from "./defence-models.ts";
import { POWER_MODELS, WHOLE_LEVEL } from "./powers/power-models.ts";

const BACKDROP = new Color(...rgb("#66759a"));

interface Subject {
  readonly name: string;
  readonly kind: ModelName;
  readonly level: number;
  /** The width of the picture, from that of the model. */
  readonly spanOf: (across: number) => number;
}

const enemies = (kinds: readonly EnemyKind[]): Subject[] =>
  kinds.map((kind) => ({ name: kind, kind, level: 1, spanOf: (across) => 0.5 + 1.1 * across }));

/** Each set is taken when one of it is first wanted, so a map's start pays only for the first. */
const SETS: readonly (readonly Subject[])[] = [
  [
    ...enemies(BASIC_ENEMY_KINDS),
    ...POWER_NAMES.map((power): Subject => {
      const kind = POWER_MODELS[power];
      return { name: kind, kind, level: WHOLE_LEVEL[power], spanOf: (across) => 0.3 + across };
    }),
    ...TOWER_KINDS.flatMap((kind) =>
      [1, 2, 3].map((level) => ({ name: `${kind} ${level}`, kind, level, spanOf: () => 2.3 + level / 8 })),
    ),
  ],
  enemies(SPECIAL_ENEMY_KINDS),
  SPECIALIST_NAMES.map((kind) => ({
    name: kind,
    kind,
    level: SPECIALIST_LEVEL,
    spanOf: (across) => Math.max(2.95, across),
  })),
];

/** Renders small pictures. Each has the name of its model, but a tower's is named like "legend 2". */
export function takePortraits(renderer: Renderer, wanted: string): Map<string, HTMLCanvasElement> {
  const subjects = SETS.find((set) => set.some(({ name }) => name === wanted)) ?? [];
  const models = new Models();
  const defenceModels = loadDefenceModels(models);
  const scene = new Scene().add(models.meshes);
  const camera = new FieldCamera();
  renderer.setSize(PORTRAIT.width, PORTRAIT.height, false);
  renderer.setClearColor(BACKDROP);

  const portraits = new Map<string, HTMLCanvasElement>();
  for (const { name, kind, level, spanOf } of subjects) {
    const span = spanOf(defenceModels[kind].across);
    defenceModels[kind].draw({
      ...placementAt(),
      y: -0.4 * defenceModels[kind].height,
      heading: Math.PI,
      level,
    });
    models.flush();
    camera.fit(
      { x: 0, z: 0, width: span, depth: span, below: 0, above: 0 },
      1,
      PORTRAIT,
      PORTRAIT.width,
      PORTRAIT.height,
      -0.6,
    );
    renderer.render(scene, camera);
    portraits.set(name, copyPicture(renderer));
  }
  disposeMeshes(scene);
  return portraits;
}
