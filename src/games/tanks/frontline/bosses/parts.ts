import type { CreateParts } from "../../view/view-part.ts";
import { BossHud } from "./boss-hud.ts";
import { BossView } from "./boss-view.ts";
import { MarksView } from "./marks-view.ts";

export const createBossParts: CreateParts = (scene) => [
  new MarksView(scene),
  new BossView(scene),
  new BossHud(),
];
