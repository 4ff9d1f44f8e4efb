import { wantedValues } from "../../../../engine/words/zh/fields.ts";
import { inWords, type Wording } from "../../../../engine/words/wording.ts";
import type { MapFault } from "../../maps/faults.ts";

const THE_MAP = "地图";

export const mapFaults: Wording<MapFault> = {
  notUtf8: "地图不是 UTF-8 文本，请重新保存为 UTF-8。",
  tooLarge: ({ kilobytes }) => `地图太大：上限为 ${kilobytes} kB。`,
  packTooLarge: ({ megabytes }) => `文件太大：上限为 ${megabytes} MB。`,
  tooManyMaps: ({ most }) => `地图太多：一次最多 ${most} 张。`,
  linkTooLong: "它太长，不可能是地图或地图包。",
  linkDamaged: "它不完整或已损坏。请对方重新发送完整的链接，或发送地图文件。",
  notJson: ({ found, line, column }) =>
    `地图不是有效的 JSON：第 ${line} 行第 ${column} 列不应出现 ${found}。`,
  jsonEnds: "地图不是有效的 JSON：缺少结尾。",
  jsonTooDeep: "地图不是有效的 JSON：嵌套太深。",
  missing: ({ field }) => `缺少 ${field || THE_MAP}。`,
  mustBe: ({ field, wanted, found }) =>
    `${field || THE_MAP} 应为${inWords(wantedValues, wanted)}，而不是 ${found}。`,
  unknownField: ({ field }) => `${field} 不是有效的字段，请参阅手册。`,
  repeatedWaypoint: ({ field }) => `${field} 与前一个路点相同。`,
  tooNear: ({ field, units, other }) => `${field} 与 ${other} 的距离不足 ${units}。`,
  underBase: ({ field, other }) => `${field} 被 ${other} 终点的基地挡住。`,
  underLandmark: ({ field, other }) => `${field} 被 ${other} 挡住。`,
  underFeature: ({ field, other }) => `${field} 被 ${other} 挡住。`,
  noRoute: ({ field, routes }) => `${field} 指向不存在的路线：地图只有 ${routes} 条。`,
  tooManyEnemies: ({ field, found, most }) => `${field} 有 ${found} 个敌人，上限为 ${most}。`,
};
