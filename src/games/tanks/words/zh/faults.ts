import type { LinkFault } from "../../../../engine/core/link-fault.ts";
import type { Wording } from "../../../../engine/words/wording.ts";
import type { StageFault, TextPosition } from "../../stages/faults.ts";

export function atPosition({ line, column }: TextPosition, cause: string): string {
  return column === undefined ? `第 ${line} 行：${cause}` : `第 ${line} 行第 ${column} 列：${cause}`;
}

export const stageFaults: Wording<StageFault> = {
  tooLong: ({ found, most }) => `文本有 ${found} 个字符，一关最多 ${most} 个。`,
  moreAfter: ({ rows }) => `关卡的 ${rows} 行之后还有多余内容。`,
  endsEarly: ({ found, wanted }) => `关卡只有 ${found} 行，应为 ${wanted} 行。`,
  unknownSymbol: ({ found, known }) => `未知符号 ${found}，请使用以下之一：${known.join(" ")}`,
  rowLength: ({ found, wanted }) => `这一行有 ${found} 个符号，应为 ${wanted} 个。`,
  notEnemies: ({ found, known }) => `${found} 应为数量加以下种类之一：${known.join(", ")}。`,
  enemyTotal: ({ found, wanted }) => `敌人共 ${found} 辆，一关应为 ${wanted} 辆。`,
};

export const linkFaults: Wording<LinkFault> = {
  linkTooLong: "它太长，不可能是一个关卡。",
  linkDamaged: "它不完整或已损坏。",
};
