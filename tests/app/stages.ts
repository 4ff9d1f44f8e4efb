import { BLANK } from "../../src/tanks/editor/brushes.ts";
import { formatStage } from "../../src/tanks/stages/stage-text.ts";

export const stageText = (name) => formatStage({ name, cells: BLANK });
