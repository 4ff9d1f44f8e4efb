import { Color, Scene } from "three";
import { FieldCamera } from "../../../engine/render/scene/camera.ts";
import { rgb } from "../../../engine/render/colour.ts";
import { disposeMeshes } from "../../../engine/render/mesh/shader-mesh.ts";
import { Models, placementAt } from "../../../engine/render/models.ts";
import { copyPicture, PORTRAIT } from "../../../engine/render/portrait.ts";
import type { Renderer } from "../../../engine/render/renderer.ts";
import { POWER_NAMES } from "../sim/powers/table.ts";
import { ENEMY_KINDS, TOWER_KINDS } from "../sim/rules.ts";
import { loadDefenceModels } from "./defence-models.ts";
import { POWER_MODELS, WHOLE_LEVEL } from "./powers/power-models.ts";

const BACKDROP = new Color(...rgb("#66759a"));

/** Renders a small picture of each enemy and power, named as its model is, and each tower, named like "legend 2". */
export function takePortraits(renderer: Renderer): Map<string, HTMLCanvasElement> {
  const models = new Models();
  const defenceModels = loadDefenceModels(models);
  const scene = new Scene().add(models.meshes);
  const camera = new FieldCamera();
  const subjects = [
    ...ENEMY_KINDS.map((kind) => ({
      name: kind,
      kind,
      level: 1,
      span: 0.5 + defenceModels[kind].across * 1.1,
    })),
    ...POWER_NAMES.map((power) => {
      const kind = POWER_MODELS[power];
      return { name: kind, kind, level: WHOLE_LEVEL[power], span: 0.3 + defenceModels[kind].across };
    }),
    ...TOWER_KINDS.flatMap((kind) =>
      [1, 2, 3].map((level) => ({ name: `${kind} ${level}`, kind, level, span: 2.3 + level / 8 })),
    ),
  ];
  renderer.setSize(PORTRAIT.width, PORTRAIT.height, false);
  renderer.setClearColor(BACKDROP);

  const portraits = new Map<string, HTMLCanvasElement>();
  for (const { name, kind, level, span } of subjects) {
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
