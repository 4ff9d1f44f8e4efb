import type { Stage } from "../stages/stage.ts";
import { cleanName, parseStage } from "../stages/stage-text.ts";

export type FormatName = "text" | "feichao" | "cattle" | "integers" | "nes";

export interface Haul {
  name: string;
  stages: { stage: Stage; source: string; format: FormatName; notes: string[] }[];
  refused: { source: string; reason: string }[];
  others: { name: string; bytes: Uint8Array<ArrayBuffer> }[];
}

export async function bringStages(
  files: readonly { name: string; size: number; arrayBuffer(): Promise<ArrayBuffer> }[],
): Promise<Haul> {
  const haul: Haul = { name: "", stages: [], refused: [], others: [] };
  for (const file of files) {
    try {
      const stage = parseStage(new TextDecoder().decode(await file.arrayBuffer()));
      const name = stage.name || cleanName(file.name.replace(/\.\w+$/, ""));
      haul.stages.push({ stage: { ...stage, name }, source: file.name, format: "text", notes: [] });
    } catch (error) {
      haul.refused.push({ source: file.name, reason: (error as Error).message });
    }
  }
  return haul;
}
