import hover from "../../../../../assets/models/tanks/threats/hover.json";
import miner from "../../../../../assets/models/tanks/threats/miner.json";
import mortar from "../../../../../assets/models/tanks/threats/mortar.json";
import phantom from "../../../../../assets/models/tanks/threats/phantom.json";
import sapper from "../../../../../assets/models/tanks/threats/sapper.json";
import shielded from "../../../../../assets/models/tanks/threats/shielded.json";
import sniper from "../../../../../assets/models/tanks/threats/sniper.json";
import type { Models } from "../../../../engine/render/models.ts";
import { type ModelFile, voxelsOf } from "../../../../engine/render/voxels.ts";
import { HITS, THREAT_KINDS, type ThreatKind } from "../../sim/kinds.ts";
import type { TankModels } from "../../view/tank-models.ts";

const FILES: Record<ThreatKind, ModelFile> = { sapper, mortar, sniper, miner, hover, shielded, phantom };
const MOST_OF_A_KIND = 16;

export function addThreatModels(models: Models, tankModels: TankModels): void {
  for (const kind of THREAT_KINDS) {
    const byHits = Array.from({ length: HITS[kind] }, (_, index) => voxelsOf(FILES[kind], index + 1));
    tankModels.addKind(kind, models.addVariants(byHits, MOST_OF_A_KIND));
  }
}
