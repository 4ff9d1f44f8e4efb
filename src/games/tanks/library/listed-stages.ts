// The campaign and "My stages", as the screens list them.
import {
  type KeptLevel,
  type LevelLibrary,
  LOOSE,
  type Pack,
} from "../../../engine/editing/level-library.ts";
import type { Subject } from "../editor/editor.ts";
import { labelOfName } from "../labels.ts";
import { CAMPAIGN_LIST, type StageList, listOfOne } from "../play/stage-list.ts";
import { CAMPAIGN } from "../stages/campaign.ts";
import { parseStage } from "../stages/stage-text.ts";
import type { Stage } from "../stages/stage.ts";
import { localName } from "../words/index.ts";

/** A stage of the campaign by its number, or one of "My stages" by its id. */
export type StageRef = number | string;

/** A stage, and where playing it starts. */
export interface ListedStage {
  readonly ref: StageRef;
  readonly stage: Stage;
  readonly title: string;
  /** Made when it is played, since a list of one hashes its stage. */
  readonly list: () => StageList;
  readonly number: number;
  /** Without one, it is built in. */
  readonly pack?: Pack;
}

const parsed = new WeakMap<KeptLevel, Stage>();

export function stageOf(entry: KeptLevel): Stage {
  const stage = parsed.get(entry) ?? parseStage(entry.text);
  parsed.set(entry, stage);
  return stage;
}

export function listOfPack({ id, stages }: Pack): StageList {
  return { id, stages: stages.map(stageOf) };
}

export function campaignStages(): ListedStage[] {
  return CAMPAIGN.map((stage, index) => ({
    ref: index + 1,
    stage,
    title: `${index + 1} ${localName(stage.name)}`,
    list: () => CAMPAIGN_LIST,
    number: index + 1,
  }));
}

/** Each loose stage is played alone. */
export function packStages(pack: Pack): ListedStage[] {
  const list = listOfPack(pack);
  return pack.stages.map((entry, index) => {
    const stage = stageOf(entry);
    const common = { ref: entry.id, stage, pack, title: labelOfName(stage.name) };
    return pack.id === LOOSE
      ? { ...common, list: () => listOfOne(stage), number: 1 }
      : { ...common, title: `${index + 1}. ${common.title}`, list: () => list, number: index + 1 };
  });
}

export function findListed(library: LevelLibrary, ref: StageRef): ListedStage | undefined {
  const pack = typeof ref === "string" && library.find(ref)?.pack;
  return (pack ? packStages(pack) : campaignStages()).find((listed) => listed.ref === ref);
}

/** A stage of the campaign opens in the editor as a copy. */
export function subjectOf({ stage, ref, pack }: ListedStage): Subject {
  return pack ? { stage, id: String(ref), packId: pack.id } : { stage };
}
